package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import java.util.Locale;
import org.faanbook.ledger.Money;
import org.faanbook.rules.Points;

/** How templates show money. */
@TemplateExtension
public final class MoneyWords {
  private MoneyWords() {}

  /** Formats an amount with thousands separators and a true minus sign. */
  public static String shown(Money money) {
    return String.format(Locale.ROOT, "%,.2f", money.amount()).replace('-', '−');
  }

  static String signed(Money money) {
    return (money.signum() > 0 ? "+" : "") + shown(money);
  }

  /** Returns the CSS class that colours a gain or a loss. */
  static String tone(Money money) {
    return Words.tone(Points.of(money.signum()));
  }
}
