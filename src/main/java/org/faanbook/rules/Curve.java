package org.faanbook.rules;

import java.math.BigDecimal;
import java.util.List;
import org.faanbook.text.Coded;

/** The table that turns a hand's faan into points. */
public sealed interface Curve {
  /**
   * Returns one unit of payment for a hand of so many faan. The {@link Tariff} says how many units
   * each player pays.
   */
  Points unit(int faan, BigDecimal scale);

  /**
   * The two traditional curves, which end at 13 faan. Full spicy doubles with every faan; half
   * spicy grows more slowly above 4.
   */
  enum Named implements Curve, Coded {
    HALF_SPICY,
    FULL_SPICY;

    public static final int HIGHEST_FAAN = 13;

    @Override
    public Points unit(int faan, BigDecimal scale) {
      return Points.of(scale).times(this == FULL_SPICY ? 1L << faan : halfSpicy(faan));
    }

    /** Doubles up to 4 faan, then every second faan, with a step halfway. */
    private static long halfSpicy(int faan) {
      return faan <= 4 ? 1L << faan : (faan % 2 == 0 ? 16L : 24L) << ((faan - 4) / 2);
    }
  }

  /** A club's own curve, as one unit for each faan from 0 up. The scale does not apply. */
  record Literal(List<Points> units) implements Curve {
    @Override
    public Points unit(int faan, BigDecimal scale) {
      return units.get(faan);
    }
  }
}
