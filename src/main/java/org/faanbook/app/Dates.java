package org.faanbook.app;

import java.time.LocalDate;
import org.faanbook.text.Fault;

/** Refuses a date outside the years 1900 to 2999. */
public final class Dates {
  private static final LocalDate FIRST = LocalDate.of(1900, 1, 1);
  private static final LocalDate LAST = LocalDate.of(2999, 12, 31);

  private Dates() {}

  public static LocalDate check(String field, LocalDate date) {
    if (date.isBefore(FIRST) || date.isAfter(LAST)) {
      throw Fault.BAD_VALUE.at(field, "value.range", field, FIRST, LAST);
    }
    return date;
  }
}
