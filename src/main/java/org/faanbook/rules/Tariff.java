package org.faanbook.rules;

import java.math.BigDecimal;
import java.util.List;
import org.faanbook.text.Coded;

/**
 * The part of the rules that says how many points a win or a false win costs, and who pays.
 *
 * @param selfDrawUnits the units that each of the three losers pays when the winner drew the
 *     winning tile
 * @param discardUnits the units that the discarder pays under {@link Payment#FULL}
 */
public record Tariff(
    Curve curve,
    BigDecimal scale,
    Payment payment,
    int selfDrawUnits,
    int discardUnits,
    FalseWinPenalty falseWin,
    List<LiabilityGround> liabilityGrounds) {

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
}
