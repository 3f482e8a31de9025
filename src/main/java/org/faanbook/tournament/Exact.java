package org.faanbook.tournament;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.faanbook.rules.Points;

/**
 * A tournament score without rounding. It is held in twelfths of a point, so that table points
 * shared among two, three or four tied players divide exactly.
 */
public record Exact(BigDecimal twelfths) implements Comparable<Exact> {
  public static final Exact ZERO = new Exact(BigDecimal.ZERO);
  private static final int PARTS = 12;

  static Exact of(Points points) {
    return mean(List.of(points));
  }

  /** Returns the mean of one to four amounts. */
  static Exact mean(List<Points> amounts) {
    Points sum = amounts.stream().reduce(Points.ZERO, Points::plus);
    return new Exact(BigDecimal.valueOf(sum.times(PARTS / amounts.size()).hundredths(), 2));
  }

  Exact plus(Exact other) {
    return new Exact(twelfths.add(other.twelfths));
  }

  Exact percent(int percent) {
    return new Exact(twelfths.multiply(BigDecimal.valueOf(percent, 2)));
  }

  /** Rounds to two decimal places for display. Ranking compares the unrounded values. */
  public Points rounded() {
    return Points.of(twelfths.divide(BigDecimal.valueOf(PARTS), 2, RoundingMode.HALF_UP));
  }

  @Override
  public int compareTo(Exact other) {
    return twelfths.compareTo(other.twelfths);
  }
}
