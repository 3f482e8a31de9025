package org.faanbook.league.rating;

import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How strong a player is, beside a club average of 1500.
 *
 * @param deviation the standard deviation of the estimate
 * @param hands those that were recorded one by one
 * @param provisional whether it rests on little play
 */
public record Rating(UUID player, double exact, double deviation, int hands, boolean provisional) {
  public static final int AVERAGE = 1500;
  public static final int SETTLED_AFTER_HANDS = 100;

  private static final double POINTS_PER_STRENGTH = 400;

  /** Nine tenths of a normal distribution lie within this many deviations. */
  private static final double NINETY_PERCENT = 1.645;

  /** A logistic curve with this slope is within one percent of the normal distribution's. */
  private static final double NORMAL_SLOPE = 1.702;

  /**
   * Rates everyone who has played and is listed. The others, such as stand-ins, count only as
   * opponents.
   */
  public static List<Rating> fit(List<Occasion> occasions, Predicate<UUID> listed) {
    Traits known = new Traits(occasions);
    Strengths strengths = new Strengths(known);
    int[] shown =
        IntStream.range(0, known.players.size())
            .filter(index -> listed.test(known.players.get(index)))
            .toArray();
    double mean = IntStream.of(shown).mapToDouble(strengths::mean).average().orElse(0);
    return IntStream.of(shown)
        .mapToObj(
            index ->
                new Rating(
                    known.players.get(index),
                    AVERAGE + POINTS_PER_STRENGTH * (strengths.mean(index) - mean),
                    POINTS_PER_STRENGTH * StrictMath.sqrt(strengths.variance(index)),
                    known.hands[index],
                    known.hands[index] + known.handsInTotals[index] < SETTLED_AFTER_HANDS))
        .toList();
  }

  public int value() {
    return (int) Math.round(exact);
  }

  public int low() {
    return (int) Math.round(exact - NINETY_PERCENT * deviation);
  }

  public int high() {
    return (int) Math.round(exact + NINETY_PERCENT * deviation);
  }

  /** The chance that this player is really the better one, in percent. It is never certain. */
  public int chanceAbove(Rating other) {
    double gap = (exact - other.exact) / StrictMath.hypot(deviation, other.deviation);
    return (int)
        Math.max(1, Math.min(99, Math.round(100 / (1 + StrictMath.exp(-NORMAL_SLOPE * gap)))));
  }
}
