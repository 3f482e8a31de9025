package org.faanbook.scoring;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;

/** Every whole {@link Hand} that a {@link HandInSets} could have been, each with its score. */
final class Possibilities {
  private static final int TILES_IN_A_WIN = Hand.TILES_BEFORE_THE_WIN + 1;
  private static final Comparator<Score> BY_WORTH =
      Comparator.comparingInt(Score::faan)
          .thenComparingInt(Score::total)
          .thenComparingInt(score -> score.patterns().size() + score.leftOut().size());

  private final List<Possibility> all;

  /**
   * One way that the hand may have been.
   *
   * @param sets the sets, each known to be exposed or not
   */
  record Possibility(List<HandInSets.HeldSet> sets, Hand hand, Score score) {}

  private Possibilities(List<Possibility> all) {
    this.all = all;
  }

  /** Refuses tiles that could not have won in any way. */
  static Possibilities of(Declaration win, HandInSets hand, Rules rules) {
    List<Possibility> found = new ArrayList<>();
    Refusal refused = null;
    for (List<HandInSets.HeldSet> sets : waysToLie(hand)) {
      for (Hand whole : waysToWin(sets, hand)) {
        try {
          found.add(new Possibility(sets, whole, Scorer.count(win.claiming(whole), rules)));
        } catch (Refusal impossible) {
          refused = requireNonNullElse(refused, impossible);
        }
      }
    }
    if (found.isEmpty()) {
      throw requireNonNullElse(refused, Fault.IMPOSSIBLE_TILES.at("hand", "sets.contradiction"));
    }
    return new Possibilities(found);
  }

  /** Returns the conditions that could hold in some way that the hand may have been. */
  static List<Condition> conditions(Declaration win, HandInSets hand, Rules rules) {
    return waysToLie(hand).stream()
        .flatMap(sets -> waysToWin(sets, hand).stream())
        .flatMap(whole -> ConditionCheck.possible(win.claiming(whole), rules).stream())
        .distinct()
        .sorted()
        .toList();
  }

  List<Possibility> all() {
    return all;
  }

  /** Returns the lowest score, and notes the patterns that a known answer might have added. */
  Score certain() {
    Score least = all.stream().map(Possibility::score).min(BY_WORTH).orElseThrow();
    Set<Pattern> explained = EnumSet.noneOf(Pattern.class);
    least.patterns().forEach(award -> explained.add(award.pattern()));
    least.leftOut().forEach(left -> explained.add(left.pattern()));
    List<Score.LeftOut> leftOut = new ArrayList<>(least.leftOut());
    all.stream()
        .map(Possibility::score)
        .filter(score -> score.faan() > least.faan())
        .flatMap(score -> score.patterns().stream())
        .map(Score.Award::pattern)
        .sorted()
        .forEach(
            pattern -> {
              if (explained.add(pattern)) {
                leftOut.add(new Score.LeftOut(pattern, Score.Why.UNKNOWN, null));
              }
            });
    boolean oneReading =
        all.stream().allMatch(each -> Objects.equals(each.score().reading(), least.reading()));
    return new Score(
        least.faan(),
        least.total(),
        least.patterns(),
        List.copyOf(leftOut),
        oneReading ? least.reading() : null);
  }

  /** Returns each way to sort the unsorted tiles into sets. The sets that were given come first. */
  static List<List<HandInSets.HeldSet>> groupings(HandInSets hand) {
    List<HandInSets.HeldSet> given =
        hand.sets().stream().filter(HandInSets.HeldSet::isSet).toList();
    List<HandInSets.HeldSet> rest = hand.sets().stream().filter(set -> !set.isSet()).toList();
    List<Tile> loose = rest.stream().flatMap(set -> set.tiles().stream()).toList();
    int count = loose.size() + 3 * given.size();
    if (count != TILES_IN_A_WIN || loose.isEmpty()) {
      throw Fault.IMPOSSIBLE_TILES.at("hand", "sets.count", count);
    }
    for (HandInSets.HeldSet set : rest) {
      if (Boolean.TRUE.equals(set.exposed())) {
        throw Fault.IMPOSSIBLE_TILES.at("hand", "sets.not-a-set", Notation.write(set.tiles()));
      }
    }
    if (loose.size() == 2
        || loose.stream().anyMatch(Tile::isBonus)
        || rest.stream().noneMatch(set -> set.exposed() == null && set.tiles().size() != 2)) {
      return List.of(hand.sets());
    }
    Hand probe =
        new Hand(
            loose.subList(1, loose.size()),
            given.stream().map(set -> Meld.of(set.tiles(), true)).toList(),
            loose.get(0),
            List.of(),
            List.of());
    List<List<HandInSets.HeldSet>> groupings =
        Readings.of(probe).stream()
            .map(
                reading ->
                    Stream.concat(
                            given.stream(),
                            reading.groups().stream()
                                .filter(group -> !group.exposed())
                                .map(group -> new HandInSets.HeldSet(group.tiles(), null)))
                        .toList())
            .toList();
    return groupings.isEmpty() ? List.of(hand.sets()) : groupings;
  }

  private static List<List<HandInSets.HeldSet>> waysToLie(HandInSets hand) {
    List<List<HandInSets.HeldSet>> ways = new ArrayList<>();
    groupings(hand).forEach(sets -> expose(sets, 0, ways));
    Boolean exposed = hand.exposed();
    ways.removeIf(
        sets -> exposed != null && exposed != sets.stream().anyMatch(Possibilities::isExposed));
    return ways;
  }

  /** Tries each set from this one on both ways, unless it is known which way it lay. */
  private static void expose(
      List<HandInSets.HeldSet> sets, int index, List<List<HandInSets.HeldSet>> ways) {
    if (index == sets.size()) {
      ways.add(sets);
    } else if (sets.get(index).exposed() != null || !sets.get(index).isSet()) {
      expose(sets, index + 1, ways);
    } else {
      for (boolean open : List.of(false, true)) {
        List<HandInSets.HeldSet> decided = new ArrayList<>(sets);
        decided.set(index, new HandInSets.HeldSet(sets.get(index).tiles(), open));
        expose(decided, index + 1, ways);
      }
    }
  }

  private static List<Hand> waysToWin(List<HandInSets.HeldSet> sets, HandInSets hand) {
    List<Meld> melds = new ArrayList<>();
    List<Tile> loose = new ArrayList<>();
    for (HandInSets.HeldSet set : sets) {
      if (isExposed(set) || set.isKong()) {
        melds.add(Meld.of(set.tiles(), isExposed(set)));
      } else {
        loose.addAll(set.tiles());
      }
    }
    List<Hand> hands = new ArrayList<>();
    for (Tile winning : new TreeSet<>(loose)) {
      if (hand.winningTile() == null || hand.winningTile() == winning) {
        List<Tile> concealed = new ArrayList<>(loose);
        concealed.remove(winning);
        hands.add(new Hand(concealed, melds, winning, hand.bonusTiles(), hand.conditions()));
      }
    }
    return hands;
  }

  private static boolean isExposed(HandInSets.HeldSet set) {
    return Boolean.TRUE.equals(set.exposed());
  }
}
