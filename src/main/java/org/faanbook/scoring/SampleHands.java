package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.tile.Group;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.faanbook.tile.Wind;

/**
 * One sample hand for each combination of patterns that playing tiles can make. Called patterns are
 * held against these, so what goes with what is decided by {@link PatternDetector} alone.
 */
final class SampleHands {
  /**
   * Sets of numbered tiles: chows, a mixture, pungs and terminals, each in one suit and in several.
   */
  private static final List<String> NUMBERED_SETS =
      List.of(
          "678m 234m 234m 234m",
          "678m 234p 234p 234p",
          "678m 222m 333m 444m",
          "678m 222p 333p 444p",
          "222m 333m 444m 666m",
          "222m 333p 444p 666p",
          "111m 999m 111p 999p",
          "111m 111p 999p 111s");

  private static final List<Tile> NUMBERED_PAIRS = List.of(Tile.M5, Tile.S5, Tile.M9, Tile.S9);
  private static final List<Tile> HONOURS = Tile.PLAYING.stream().filter(Tile::isHonour).toList();

  /** Seven pairs in each kind of flush, thirteen orphans, and nine gates. The last tile wins. */
  private static final List<String> SPECIAL_HANDS =
      List.of(
          "113355m2244p6688s",
          "1133557799m1122z",
          "11224455778899m",
          "11223344556677z",
          "119m19p19s1234567z",
          "11123456789995m",
          "11134556789992m");

  private static final Map<Situation, List<Sample>> KNOWN = new ConcurrentHashMap<>();

  private final Declaration win;
  private final Rules rules;
  private final Map<Kind, Sample> samples = new LinkedHashMap<>();

  /** A hand without bonus tiles or conditions, and the patterns of one reading of it. */
  record Sample(Hand hand, List<Pattern> patterns) {}

  /** All that the patterns of playing tiles depend on, apart from the tiles. */
  private record Situation(
      boolean selfDraw, boolean ownRound, boolean kongSpoils, boolean pureGates) {}

  /** Hands that are alike in these respects allow the same calls. */
  private record Kind(
      List<Pattern> patterns, int kongs, boolean melded, boolean exposed, boolean robbable) {}

  private SampleHands(Declaration win, Rules rules) {
    this.win = win;
    this.rules = rules;
  }

  static List<Sample> of(Declaration win, Rules rules) {
    Situation situation =
        new Situation(
            win.selfDraw(),
            win.winner() == win.roundWind(),
            rules.has(Custom.CONCEALED_KONG_SPOILS),
            rules.has(Custom.PURE_NINE_GATES));
    return KNOWN.computeIfAbsent(situation, unused -> new SampleHands(win, rules).build());
  }

  private List<Sample> build() {
    for (List<Tile> honours : honourPungs()) {
      for (String written : NUMBERED_SETS) {
        List<Group> sets = new ArrayList<>();
        Stream.of(written.split(" ", -1))
            .limit(4L - honours.size())
            .map(Notation::read)
            .forEach(
                set ->
                    sets.add(
                        set.get(0) == set.get(1)
                            ? Group.pung(set.get(0))
                            : Group.chow(set.get(0))));
        honours.forEach(tile -> sets.add(Group.pung(tile)));
        pairsBeside(sets).forEach(pair -> addEveryWayToHold(sets, pair));
      }
    }
    for (String written : SPECIAL_HANDS) {
      List<Tile> tiles = Notation.read(written);
      Hand hand =
          new Hand(
              tiles.subList(0, Hand.TILES_BEFORE_THE_WIN),
              List.of(),
              tiles.get(Hand.TILES_BEFORE_THE_WIN),
              List.of(),
              List.of());
      Readings.of(hand).forEach(reading -> add(hand, reading));
    }
    return List.copyOf(samples.values());
  }

  /** Every choice of winds, with none to three of the dragons, up to four tiles in all. */
  private static List<List<Tile>> honourPungs() {
    List<List<Tile>> choices = new ArrayList<>();
    for (int winds = 0; winds < 1 << Wind.ALL.size(); winds++) {
      int chosen = winds;
      for (int dragons = 0; dragons <= Math.min(3, 4 - Integer.bitCount(winds)); dragons++) {
        choices.add(
            Stream.concat(
                    Wind.ALL.stream()
                        .filter(wind -> (chosen >> wind.ordinal() & 1) == 1)
                        .map(Wind::tile),
                    HONOURS.stream().filter(Tile::isDragon).limit(dragons))
                .toList());
      }
    }
    return choices;
  }

  private static List<Tile> pairsBeside(List<Group> sets) {
    Predicate<Tile> free = tile -> sets.stream().noneMatch(set -> set.first() == tile);
    return Stream.of(
            NUMBERED_PAIRS.stream().filter(free),
            HONOURS.stream().filter(Tile::isWind).filter(free).limit(1),
            HONOURS.stream().filter(Tile::isDragon).filter(free).limit(1))
        .flatMap(tiles -> tiles)
        .toList();
  }

  /** The pungs come last among the sets, so the kongs are made from the end. */
  private void addEveryWayToHold(List<Group> sets, Tile pair) {
    List<Group> groups = new ArrayList<>(sets);
    groups.add(Group.pair(pair));
    Reading reading = new Reading(Reading.Shape.SETS_AND_PAIR, groups);
    int pungs = (int) sets.stream().filter(Group::countsAsPung).count();
    for (int kongs : new TreeSet<>(List.of(0, Math.min(pungs, 2), pungs))) {
      for (boolean exposed : List.of(false, true)) {
        int held = 4 - Math.max(kongs, exposed ? 1 : 0);
        List<Meld> melds =
            sets.subList(held, 4).stream().map(set -> meld(set, kongs > 0, exposed)).toList();
        List<Tile> loose = new ArrayList<>();
        sets.subList(0, held).forEach(set -> loose.addAll(set.tiles()));
        Collections.addAll(loose, pair, pair);
        add(
            new Hand(loose.subList(1, loose.size()), melds, loose.get(0), List.of(), List.of()),
            reading);
        add(
            new Hand(loose.subList(0, loose.size() - 1), melds, pair, List.of(), List.of()),
            reading);
      }
    }
  }

  private static Meld meld(Group set, boolean kong, boolean exposed) {
    return Meld.of(kong ? Collections.nCopies(Tile.COPIES, set.first()) : set.tiles(), exposed);
  }

  private void add(Hand hand, Reading reading) {
    List<Pattern> patterns =
        PatternDetector.patterns(win, hand, reading, rules).stream()
            .map(DetectedPattern::pattern)
            .filter(pattern -> !pattern.needsFlowers())
            .toList();
    boolean robbable = ConditionCheck.canHold(Condition.ROBBING_KONG, win, hand, rules);
    samples.putIfAbsent(
        new Kind(
            patterns,
            Math.min(hand.kongs(), 2),
            !hand.melds().isEmpty(),
            hand.hasExposedMeld(),
            robbable),
        new Sample(hand, patterns));
  }
}
