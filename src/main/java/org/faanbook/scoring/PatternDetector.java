package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.tile.Group;
import org.faanbook.tile.Suit;
import org.faanbook.tile.Tile;

/** Finds the patterns that are present in one reading of a hand, whatever they are worth. */
final class PatternDetector {
  private static final List<Integer> NINE_GATES_RANKS =
      List.of(1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9);

  private static final Comparator<DetectedPattern> PATTERN_ORDER =
      Comparator.comparingInt(each -> each.pattern().ordinal());

  private final List<DetectedPattern> found = new ArrayList<>();
  private final Declaration win;
  private final Hand hand;
  private final Reading reading;
  private final Rules rules;
  private final List<Group> pungs = new ArrayList<>(4);

  private PatternDetector(Declaration win, Hand hand, Reading reading, Rules rules) {
    this.win = win;
    this.hand = hand;
    this.reading = reading;
    this.rules = rules;
    for (Group group : reading.groups()) {
      if (group.countsAsPung()) {
        pungs.add(group);
      }
    }
  }

  /** Returns the patterns found, in the order of {@link Pattern}. */
  static List<DetectedPattern> patterns(Declaration win, Hand hand, Reading reading, Rules rules) {
    PatternDetector detector = new PatternDetector(win, hand, reading, rules);
    detector.shapes();
    if (reading.shape() != Reading.Shape.THIRTEEN_ORPHANS) {
      detector.suits();
    }
    detector.dragons();
    detector.winds();
    detector.conditions();
    detector.flowers();
    detector.found.sort(PATTERN_ORDER);
    return detector.found;
  }

  private void shapes() {
    addIf(Pattern.ALL_CHOWS, reading.shape() == Reading.Shape.SETS_AND_PAIR && pungs.isEmpty());
    addIf(Pattern.ALL_PUNGS, allPungs());
    addIf(Pattern.SEVEN_PAIRS, reading.shape() == Reading.Shape.SEVEN_PAIRS);
    addIf(Pattern.THIRTEEN_ORPHANS, reading.shape() == Reading.Shape.THIRTEEN_ORPHANS);
    addIf(Pattern.FOUR_KONGS, hand.kongs() == 4);
    addIf(
        Pattern.FOUR_CONCEALED_PUNGS,
        allPungs() && isClosed() && (win.selfDraw() || hand.winningTile() == pair().first()));
  }

  private void suits() {
    Set<Suit> suits = EnumSet.noneOf(Suit.class);
    for (Group group : reading.groups()) {
      suits.add(group.first().suit());
    }
    boolean honours = suits.remove(Suit.HONOURS);
    boolean fullFlush = suits.size() == 1 && !honours;
    addIf(Pattern.ALL_HONOURS, suits.isEmpty());
    addIf(Pattern.HALF_FLUSH, suits.size() == 1 && honours);
    addIf(Pattern.FULL_FLUSH, fullFlush);
    addIf(Pattern.NINE_GATES, fullFlush && hand.melds().isEmpty() && hasGates());

    boolean onlyTerminalsAndHonours =
        allPungs()
            && hand.allTiles().stream().allMatch(tile -> tile.isTerminal() || tile.isHonour());
    addIf(Pattern.ALL_TERMINALS, onlyTerminalsAndHonours && !honours);
    addIf(Pattern.MIXED_TERMINALS, onlyTerminalsAndHonours && honours && !suits.isEmpty());
  }

  private void dragons() {
    int dragons = 0;
    for (Group pung : pungs) {
      if (pung.first().isDragon()) {
        dragons++;
        add(Pattern.DRAGON_PUNG, pung.tiles());
      }
    }
    addIf(Pattern.SMALL_DRAGONS, dragons == 2 && pair().first().isDragon());
    addIf(Pattern.BIG_DRAGONS, dragons == 3);
  }

  private void winds() {
    int winds = 0;
    for (Group pung : pungs) {
      if (pung.first().isWind()) {
        winds++;
      }
      if (pung.first() == win.winner().tile()) {
        add(Pattern.SEAT_WIND, pung.tiles());
      }
      if (pung.first() == win.roundWind().tile()) {
        add(Pattern.ROUND_WIND, pung.tiles());
      }
    }
    addIf(Pattern.SMALL_WINDS, winds == 3 && pair().first().isWind());
    addIf(Pattern.BIG_WINDS, winds == 4);
  }

  private void conditions() {
    addIf(Pattern.SELF_DRAW, win.selfDraw());
    addIf(Pattern.CLOSED_HAND, isClosed());
    for (Condition condition : hand.conditions()) {
      // Robbing a kong and robbing a concealed one are the same pattern.
      addIf(
          condition.pattern(),
          found.stream().noneMatch(each -> each.pattern() == condition.pattern()));
    }
  }

  private void flowers() {
    List<Tile> bonus = hand.bonusTiles();
    if (bonus.isEmpty()) {
      addIf(Pattern.NO_FLOWERS, true);
      return;
    }
    addIf(Pattern.EIGHT_FLOWERS, bonus.size() == Suit.BONUS.size());
    bonus.stream()
        .sorted()
        .filter(win.winner()::owns)
        .forEach(tile -> add(Pattern.SEAT_FLOWER, List.of(tile)));
    Stream.of(Tile.FLOWERS, Tile.SEASONS)
        .filter(bonus::containsAll)
        .forEach(set -> add(Pattern.FLOWER_SET, set));
  }

  private boolean allPungs() {
    return pungs.size() == 4;
  }

  private Group pair() {
    return reading.groups().get(reading.groups().size() - 1);
  }

  private boolean isClosed() {
    return rules.has(Custom.CONCEALED_KONG_SPOILS)
        ? hand.melds().isEmpty()
        : !hand.hasExposedMeld();
  }

  private boolean hasGates() {
    boolean beforeTheWin = !win.selfDraw() && rules.has(Custom.PURE_NINE_GATES);
    List<Integer> ranks =
        (beforeTheWin ? hand.concealed() : hand.allTiles()).stream().map(Tile::rank).toList();
    return NINE_GATES_RANKS.stream()
        .allMatch(
            rank ->
                Collections.frequency(ranks, rank)
                    >= Collections.frequency(NINE_GATES_RANKS, rank));
  }

  private void addIf(Pattern pattern, boolean present) {
    if (present) {
      add(pattern, List.of());
    }
  }

  private void add(Pattern pattern, List<Tile> madeOf) {
    found.add(new DetectedPattern(pattern, madeOf));
  }
}
