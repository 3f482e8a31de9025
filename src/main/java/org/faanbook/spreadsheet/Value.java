package org.faanbook.spreadsheet;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.faanbook.ledger.Money;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.jspecify.annotations.Nullable;

/** What one cell of an export holds. Its type decides how each format writes it. */
public sealed interface Value {
  Value NONE = new None();

  /** What somebody typed. No spreadsheet may take it for a formula, a number or a date. */
  record Typed(String text) implements Value {}

  /** A label of the product's own, which is translated into the reader's language. */
  record Said(Message words) implements Value {}

  /** Words of ours with something typed among them, which is guarded like any typed text. */
  record Mixed(Message words) implements Value {}

  /** A count, or points. */
  record Figure(BigDecimal number) implements Value {}

  /** Money, shown with its cents. */
  record Amount(Money money) implements Value {}

  /** A date. */
  record Day(LocalDate date) implements Value {}

  /** An empty cell. */
  record None() implements Value {}

  static Value of(@Nullable String typed) {
    return typed == null ? NONE : new Typed(typed);
  }

  /** A name that Faanbook suggested, such as "Club night", is written in the reader's language. */
  static Value ofName(@Nullable String name) {
    return name == null ? NONE : StockText.find(name).map(Value::of).orElse(of(name));
  }

  static Value of(Message words) {
    return new Said(words);
  }

  static Value of(long count) {
    return new Figure(BigDecimal.valueOf(count));
  }

  static Value of(Points points) {
    return new Figure(points.decimal());
  }

  static Value of(Money money) {
    return new Amount(money);
  }

  static Value of(LocalDate date) {
    return new Day(date);
  }
}
