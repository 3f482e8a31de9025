package org.faanbook.league.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.faanbook.rules.Points;

/**
 * An exact score. Averages and shared places give thirds and sevenths, and rounding them could tie
 * players who are not level.
 */
public record Fraction(BigInteger numerator, BigInteger denominator)
    implements Comparable<Fraction> {
  public static final Fraction ZERO = of(Points.ZERO);

  public Fraction {
    BigInteger common = numerator.gcd(denominator);
    numerator = numerator.divide(common);
    denominator = denominator.divide(common);
  }

  public static Fraction of(Points points) {
    return new Fraction(BigInteger.valueOf(points.hundredths()), BigInteger.valueOf(100));
  }

  public Fraction plus(Fraction other) {
    return new Fraction(
        numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
        denominator.multiply(other.denominator));
  }

  /** Dividing by nothing gives zero, as an average of no hands is shown. */
  public Fraction over(int count) {
    return count == 0
        ? ZERO
        : new Fraction(numerator, denominator.multiply(BigInteger.valueOf(count)));
  }

  public Points rounded() {
    return Points.of(
        new BigDecimal(numerator).divide(new BigDecimal(denominator), 2, RoundingMode.HALF_UP));
  }

  @Override
  public int compareTo(Fraction other) {
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }
}
