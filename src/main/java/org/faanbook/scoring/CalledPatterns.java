package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Tile;

/**
 * Scores a win from the patterns that its winner called. The hand has those patterns, and whatever
 * else every hand with those patterns has.
 */
final class CalledPatterns {
  private static final Map<Pattern, Condition> CONDITIONS =
      Stream.of(Condition.values())
          .collect(
              Collectors.toMap(
                  Condition::pattern, condition -> condition, (first, second) -> first));

  private final Declaration win;
  private final Rules rules;

  private CalledPatterns(Declaration win, Rules rules) {
    this.win = win;
    this.rules = rules;
  }

  static Score score(Declaration win, List<Pattern> called, Rules rules) {
    ConditionCheck.checkSeats(win);
    Score score =
        FaanCounter.count(new CalledPatterns(win, rules).present(called), win, null, rules);
    // The sample hand's tiles are left out of the score, because the winner entered none.
    List<Score.Award> awards =
        score.patterns().stream()
            .map(award -> new Score.Award(award.pattern(), award.faan(), award.limit(), List.of()))
            .toList();
    return new Score(score.faan(), score.total(), awards, score.leftOut(), null);
  }

  private List<DetectedPattern> present(List<Pattern> called) {
    if (!isPossible(called)) {
      throw conflictIn(called);
    }
    for (Pattern instant : List.of(Pattern.SEVEN_FLOWERS, Pattern.EIGHT_FLOWERS)) {
      if (called.contains(instant) && rules.plays(instant) && isFlowerWin(called)) {
        return List.of(new DetectedPattern(instant, List.of()));
      }
    }
    Map<Pattern, Integer> counts = guaranteedBy(called);
    called.stream()
        .distinct()
        .forEach(
            pattern -> counts.merge(pattern, Collections.frequency(called, pattern), Math::max));
    int sets =
        called.contains(Pattern.EIGHT_FLOWERS) ? 2 : counts.getOrDefault(Pattern.FLOWER_SET, 0);
    counts.put(Pattern.FLOWER_SET, sets);
    counts.merge(Pattern.SEAT_FLOWER, sets, Math::max);
    if (sets == 2) {
      counts.put(Pattern.EIGHT_FLOWERS, 1);
    }
    List<DetectedPattern> present = new ArrayList<>();
    counts.forEach(
        (pattern, count) ->
            IntStream.range(0, count)
                .forEach(
                    index -> present.add(new DetectedPattern(pattern, standIns(pattern, index)))));
    return present;
  }

  /** Tells repeats apart, and puts the first seat flower inside the first set of flowers. */
  private static List<Tile> standIns(Pattern pattern, int index) {
    List<Tile> flowers = index == 0 ? Tile.FLOWERS : Tile.SEASONS;
    return switch (pattern) {
      case FLOWER_SET -> flowers;
      case SEAT_FLOWER -> flowers.subList(0, 1);
      default -> List.of(Tile.ALL.get(index));
    };
  }

  /**
   * Seven pairs are no hand where they are not played, so there they say nothing about the tiles.
   */
  private Map<Pattern, Integer> guaranteedBy(List<Pattern> called) {
    boolean pairs = rules.plays(Pattern.SEVEN_PAIRS);
    List<List<Pattern>> hands =
        handsWith(
                called.stream().filter(pattern -> pairs || pattern != Pattern.SEVEN_PAIRS).toList())
            .filter(patterns -> pairs || !patterns.contains(Pattern.SEVEN_PAIRS))
            .toList();
    Map<Pattern, Integer> counts = new EnumMap<>(Pattern.class);
    hands.stream()
        .limit(1)
        .flatMap(List::stream)
        .distinct()
        .forEach(
            pattern ->
                counts.put(
                    pattern,
                    hands.stream()
                        .mapToInt(hand -> Collections.frequency(hand, pattern))
                        .min()
                        .orElseThrow()));
    return counts;
  }

  private boolean isPossible(List<Pattern> called) {
    return flowersFit(called) && handsWith(called).findAny().isPresent();
  }

  private boolean flowersFit(List<Pattern> called) {
    List<Pattern> flowers = called.stream().filter(Pattern::needsFlowers).toList();
    if (flowers.contains(Pattern.SEVEN_FLOWERS)
        && rules.plays(Pattern.SEVEN_FLOWERS)
        && (!isFlowerWin(called)
            || flowers.contains(Pattern.EIGHT_FLOWERS)
            || Collections.frequency(flowers, Pattern.FLOWER_SET) > 1)) {
      return false;
    }
    return (!flowers.contains(Pattern.NO_FLOWERS) || flowers.size() == 1)
        && called.stream()
            .allMatch(pattern -> Collections.frequency(called, pattern) <= pattern.most());
  }

  /** An instant win on bonus tiles is a self-draw that shows no playing tiles. */
  private boolean isFlowerWin(List<Pattern> called) {
    return win.selfDraw()
        && called.stream()
            .allMatch(pattern -> pattern.needsFlowers() || pattern == Pattern.SELF_DRAW);
  }

  /**
   * Returns the patterns of each sample hand that has the called shapes and allows the called
   * conditions.
   */
  private Stream<List<Pattern>> handsWith(List<Pattern> called) {
    List<Pattern> shapes =
        called.stream()
            .filter(pattern -> !pattern.needsFlowers() && !CONDITIONS.containsKey(pattern))
            .toList();
    List<Condition> conditions =
        called.stream().map(CONDITIONS::get).filter(Objects::nonNull).toList();
    List<Tile> bonus =
        rules.has(Custom.FLOWERS) && !called.contains(Pattern.NO_FLOWERS)
            ? List.of(Tile.PLUM)
            : List.of();
    return SampleHands.of(win, rules).stream()
        .filter(
            sample ->
                holdsAll(sample.patterns(), shapes) && allows(sample.hand(), bonus, conditions))
        .map(SampleHands.Sample::patterns);
  }

  private static boolean holdsAll(List<Pattern> held, List<Pattern> wanted) {
    return held.containsAll(wanted)
        && Collections.frequency(held, Pattern.DRAGON_PUNG)
            >= Collections.frequency(wanted, Pattern.DRAGON_PUNG);
  }

  private boolean allows(Hand sample, List<Tile> bonus, List<Condition> conditions) {
    Hand hand =
        new Hand(sample.concealed(), sample.melds(), sample.winningTile(), bonus, conditions);
    return conditions.stream()
        .allMatch(condition -> ConditionCheck.canHold(condition, win, hand, rules));
  }

  /**
   * Drops each call that the conflict does not need, so that the refusal names only those at fault.
   */
  private Refusal conflictIn(List<Pattern> called) {
    List<Pattern> atFault = new ArrayList<>(called);
    for (int index = atFault.size() - 1; index >= 0; index--) {
      Pattern dropped = atFault.remove(index);
      if (isPossible(atFault)) {
        atFault.add(index, dropped);
      }
    }
    Pattern first = atFault.get(0);
    if (atFault.size() == 1) {
      return Fault.IMPOSSIBLE_CONDITIONS.at("called", "called.wrong-way", first.label());
    }
    return Set.copyOf(atFault).size() == 1
        ? Fault.IMPOSSIBLE_PATTERNS.at("called", "called.too-often", first.label(), first.most())
        : Fault.IMPOSSIBLE_PATTERNS.at(
            "called", "called.conflict", atFault.stream().map(Pattern::label).toList());
  }
}
