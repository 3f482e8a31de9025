package org.faanbook.play.web;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.game.Entry;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.Names;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Hand;
import org.faanbook.scoring.Reading;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;
import org.faanbook.tile.Group;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * One win laid out as on the table.
 *
 * @param groups empty where the faan were counted at the table
 */
public record WinModel(
    HandSummaryModel story,
    Score score,
    boolean counted,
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

  /** Where the faan came from. */
  public Message source() {
    if (counted) {
      return Message.of("hand.counted");
    }
    return Message.of(score.reading() == null ? "hand.from-flowers" : "hand.from-tiles");
  }

  /** A win at no table, and so with no story and no price. */
  public static WinModel alone(Claim claim, Score score) {
    Message faan = Message.of("story.faan", score.faan());
    return new WinModel(
        new HandSummaryModel(faan, faan, List.of()),
        score,
        false,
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
              groups(win.claim(), score.reading()),
              rules == null ? List.of() : notes(win, score, rules, names)));
    }
    return shown;
  }

  private static List<ShownGroup> groups(Claim claim, @Nullable Reading reading) {
    List<ShownGroup> groups = new ArrayList<>();
    List<Tile> bonus = claim instanceof Claim.Flowers flowers ? flowers.bonusTiles() : List.of();
    if (claim instanceof Hand hand && reading != null) {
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
    Points unit = tariff.unit(score.faan());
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
