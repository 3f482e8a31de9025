package org.faanbook.rules;

import java.math.BigDecimal;

/** An exact number of points. It is held in hundredths, because some rules pay quarter points. */
public record Points(long hundredths) implements Comparable<Points> {
  public static final Points ZERO = new Points(0);

  public static Points of(long whole) {
    return new Points(Math.multiplyExact(whole, 100));
  }

  public static Points of(BigDecimal exact) {
    return new Points(exact.movePointRight(2).longValueExact());
  }

  public Points plus(Points other) {
    return new Points(Math.addExact(hundredths, other.hundredths));
  }

  public Points times(long factor) {
    return new Points(Math.multiplyExact(hundredths, factor));
  }

  public Points negated() {
    return times(-1);
  }

  public int signum() {
    return Long.signum(hundredths);
  }

  /**
   * Returns the points with no trailing zeros after the decimal point and no exponent: 64, 0.5,
   * 120.
   */
  public BigDecimal decimal() {
    BigDecimal exact = BigDecimal.valueOf(hundredths, 2).stripTrailingZeros();
    return exact.scale() < 0 ? exact.setScale(0) : exact;
  }

  @Override
  public int compareTo(Points other) {
    return Long.compare(hundredths, other.hundredths);
  }

  @Override
  public String toString() {
    return decimal().toPlainString();
  }
}
