package org.faanbook.ledger;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * The smallest amount that a club rounds to when it turns points into money or shares out a sum.
 */
public enum Coin implements Coded {
  CENT(2),
  WHOLE(0);

  private final int decimals;

  Coin(int decimals) {
    this.decimals = decimals;
  }

  /**
   * Whole coins for a currency that has nothing smaller, such as the yen. A club that settles in
   * points has no currency.
   */
  public static Coin usualFor(@Nullable String currency) {
    return currency != null && Currency.getInstance(currency).getDefaultFractionDigits() == 0
        ? WHOLE
        : CENT;
  }

  public Money value() {
    return new Money(BigDecimal.ONE.movePointLeft(decimals));
  }

  public boolean divides(BigDecimal amount) {
    return amount.stripTrailingZeros().scale() <= decimals;
  }

  BigDecimal roundDown(BigDecimal amount) {
    return amount.setScale(decimals, RoundingMode.FLOOR);
  }
}
