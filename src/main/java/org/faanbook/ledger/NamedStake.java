package org.faanbook.ledger;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.faanbook.rules.Curve;
import org.faanbook.rules.Tariff;

/** The stakes that home games know by name. Each is the money for a unit at 0 faan. */
public enum NamedStake {
  QUARTER("二五雞", "0.25"),
  HALF("五一", "0.50"),
  ONE("一二蚊", "1");

  private static final int MAX_DECIMALS = 6;

  private final String chinese;
  private final BigDecimal perUnit;

  NamedStake(String chinese, String perUnit) {
    this.chinese = chinese;
    this.perUnit = new BigDecimal(perUnit);
  }

  public String chinese() {
    return chinese;
  }

  /** Reads a stake that is given by its name, or as the money for one point. */
  public static Stake parse(String field, String text, Tariff tariff) {
    for (NamedStake named : values()) {
      if (named.chinese.equals(text.strip())) {
        return named.under(tariff);
      }
    }
    return Stake.parse(field, text);
  }

  /**
   * A name means the same money under any scale, so rules that halve the points double the stake.
   */
  private Stake under(Tariff tariff) {
    if (!(tariff.curve() instanceof Curve.Named) || tariff.scale().compareTo(BigDecimal.ONE) == 0) {
      return new Stake(perUnit);
    }
    BigDecimal perPoint = perUnit.divide(tariff.scale(), MAX_DECIMALS, RoundingMode.HALF_UP);
    return new Stake(new BigDecimal(perPoint.stripTrailingZeros().toPlainString()));
  }
}
