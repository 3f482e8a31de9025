package org.faanbook.rules;

import java.math.BigDecimal;
import java.util.List;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * The part of the rules that says how many points a win or a false win costs, and who pays.
 *
 * @param selfDrawUnits the units that each of the three losers pays when the winner drew the
 *     winning tile
 * @param discardUnits the units that the discarder pays under {@link Payment#FULL}
 * @param selfDrawCurve the unit for each faan from 0 up, in place of the curve on a self-draw
 */
public record Tariff(
    Curve curve,
    BigDecimal scale,
    Payment payment,
    int selfDrawUnits,
    int discardUnits,
    FalseWinPenalty falseWin,
    List<LiabilityGround> liabilityGrounds,
    @Nullable List<Points> selfDrawCurve) {

  /** A tariff with one curve for every win. */
  public Tariff(
      Curve curve,
      BigDecimal scale,
      Payment payment,
      int selfDrawUnits,
      int discardUnits,
      FalseWinPenalty falseWin,
      List<LiabilityGround> liabilityGrounds) {
    this(curve, scale, payment, selfDrawUnits, discardUnits, falseWin, liabilityGrounds, null);
  }

  /** Who pays for a win on a discard. */
  public enum Payment implements Coded {
    /** The discarder alone pays (全銃). */
    FULL,
    /** The discarder pays two units, and each of the other two losers pays one (半銃). */
    HALF
  }

  public Points unit(int faan) {
    return curve.unit(faan, scale);
  }

  /** Returns the unit of a win that is paid as a self-draw. */
  public Points selfDrawUnit(int faan) {
    return selfDrawCurve == null ? unit(faan) : selfDrawCurve.get(faan);
  }
}
