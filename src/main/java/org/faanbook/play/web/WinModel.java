package org.faanbook.play.web;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.Names;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Hand;
import org.faanbook.scoring.HandInSets;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.Reading;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;
import org.faanbook.tile.Group;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * One win laid out as on the table.
 *
 * @param source where the faan came from
 * @param groups empty where no tiles were shown
 */
public record WinModel(
    HandSummaryModel story,
    Score score,
    boolean counted,
    Message source,
    List<HouseLine> housePatterns,
    List<ShownGroup> groups,
    List<Message> notes) {
  /** A set, the pair, or the flowers. */
  public record ShownGroup(Message label, List<ShownTile> tiles) {}

  /** A tile, and whether it is the one that won. */
  public record ShownTile(Tile tile, boolean winning) {
    public Message label() {
      return winning ? Message.of("tile.winning", tile.label()) : tile.label();
    }
  }

  /** A house pattern that was called, with its name. */
  public record HouseLine(String name, Score.HouseAward award) {}

  /** Whether no pattern of any kind counted. */
  public boolean bare() {
    return score.patterns().isEmpty()
        && housePatterns.stream().allMatch(line -> line.award().leftOut() != null);
  }

  /** A win at no table, and so with no story and no price. */
  public static WinModel alone(Claim claim, Score score) {
    Message faan = Message.of("story.faan", score.faan());
    return new WinModel(
        new HandSummaryModel(faan, faan, List.of()),
        score,
        false,
        source(claim),
        List.of(),
        groups(claim, score.reading()),
        List.of());
  }

  /** Without rules, there are no notes on how each win was priced. */
  static List<WinModel> all(PlayedHand hand, @Nullable Rules rules, Names names) {
    List<WinModel> shown = new ArrayList<>();
    for (Entry.Win win : hand.entry().wins()) {
      Score score = hand.scores().get(shown.size());
      shown.add(
          new WinModel(
              HandSummaryModel.of(win, score, names),
              score,
              win.claim() instanceof Claim.Counted,
              source(win.claim().shown()),
              score.housePatterns().stream()
                  .map(award -> new HouseLine(HouseNames.of(award), award))
                  .toList(),
              groups(win.claim().shown(), score.reading()),
              rules == null ? List.of() : notes(win, score, rules, names)));
    }
    return shown;
  }

  private static Message source(Claim claim) {
    if (claim instanceof HandInSets hand) {
      return Message.of(hand.winningTile() == null ? "hand.from-sets" : "hand.from-tiles");
    }
    if (claim instanceof Claim.Called) {
      return Message.of("hand.called");
    }
    if (claim instanceof Claim.Counted) {
      return Message.of("hand.counted");
    }
    return Message.of(claim instanceof Hand ? "hand.from-tiles" : "hand.from-flowers");
  }

  /**
   * Shows the sets as they were entered, and says that one was exposed or concealed only if that is
   * known.
   */
  private static List<ShownGroup> groups(HandInSets hand) {
    List<ShownGroup> groups = new ArrayList<>();
    Tile toMark = hand.winningTile();
    // The pair comes last and is searched first, because a tile that is in it and in a set may have
    // won either.
    for (int index = hand.sets().size() - 1; index >= 0; index--) {
      HandInSets.HeldSet set = hand.sets().get(index);
      Boolean exposed = Boolean.FALSE.equals(hand.exposed()) ? hand.exposed() : set.exposed();
      int marked =
          toMark == null || Boolean.TRUE.equals(exposed) ? -1 : set.tiles().lastIndexOf(toMark);
      toMark = marked < 0 ? toMark : null;
      groups.add(0, group(label(set, exposed), set.tiles(), marked));
    }
    return groups;
  }

  private static Message label(HandInSets.HeldSet set, @Nullable Boolean exposed) {
    if (!set.isSet()) {
      return Message.of(
          set.tiles().size() == 2 && set.tiles().get(0) == set.tiles().get(1)
              ? "group.pair"
              : "group.unsorted");
    }
    Group.Kind kind = Meld.of(set.tiles(), true).group().kind();
    return exposed == null
        ? Message.of("group.any-" + kind.id())
        : label(new Group(kind, set.tiles(), exposed));
  }

  private static List<ShownGroup> groups(Claim claim, @Nullable Reading reading) {
    List<ShownGroup> groups = new ArrayList<>();
    List<Tile> bonus = claim instanceof Claim.Flowers flowers ? flowers.bonusTiles() : List.of();
    if (claim instanceof HandInSets hand) {
      bonus = hand.bonusTiles();
      groups.addAll(groups(hand));
    } else if (claim instanceof Hand hand && reading != null) {
      bonus = hand.bonusTiles();
      Tile toMark = hand.winningTile();
      for (Group group : reading.groups()) {
        // The winning tile cannot have gone into a meld, which was already on the table.
        int marked = toMark == null || group.exposed() ? -1 : group.tiles().lastIndexOf(toMark);
        toMark = marked < 0 ? toMark : null;
        groups.add(group(label(group), group.tiles(), marked));
      }
    }
    if (!bonus.isEmpty()) {
      groups.add(group(Message.of("group.bonus"), bonus.stream().sorted().toList(), -1));
    }
    return groups;
  }

  private static Message label(Group group) {
    return Message.of("group." + (group.exposed() ? "exposed-" : "") + group.kind().id());
  }

  private static ShownGroup group(Message label, List<Tile> tiles, int marked) {
    return new ShownGroup(
        label,
        IntStream.range(0, tiles.size())
            .mapToObj(index -> new ShownTile(tiles.get(index), index == marked))
            .toList());
  }

  /** From faan to points: the unit, and any rule that changed who pays. */
  private static List<Message> notes(Entry.Win win, Score score, Rules rules, Names names) {
    List<Message> notes = new ArrayList<>();
    Tariff tariff = rules.tariff();
    Points unit = Pricing.unit(win.discarder() == null, win.claim(), score.faan(), rules);
    notes.add(Message.of("price.unit", score.faan(), unit));
    if (win.discarder() == null) {
      notes.add(Message.of("price.self-draw", tariff.selfDrawUnits()));
    } else if (win.claim().robbedKong() && rules.has(Custom.ROBBED_KONG_PAYS_SELF_DRAW)) {
      notes.add(Message.of("price.robbed-kong"));
    } else {
      notes.add(Message.of("price." + tariff.payment().id(), tariff.discardUnits()));
    }
    UUID liable = win.liable();
    if (liable != null) {
      boolean holds = win.discarder() == null || rules.has(Custom.LIABLE_ON_DISCARD);
      notes.add(Message.of(holds ? "price.liable" : "price.not-liable", names.of(liable)));
      List<Message> grounds =
          tariff.liabilityGrounds().stream()
              .map(ground -> Message.of("liability." + ground.id()))
              .toList();
      if (!grounds.isEmpty()) {
        notes.add(Message.of("price.liability-grounds", grounds));
      }
    }
    return notes;
  }
}
