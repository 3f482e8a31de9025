package org.faanbook.imports.file;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;

/** A spreadsheet keeps a date as the number of days since the end of 1899. */
public final class SerialDates {
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final BigDecimal IN_1954 = BigDecimal.valueOf(20_000);
  private static final BigDecimal IN_2119 = BigDecimal.valueOf(80_000);

  private SerialDates() {}

  /** Empty for a number that is too small or too large to be meant as a date. */
  public static Optional<LocalDate> of(BigDecimal serial) {
    boolean plausible = serial.compareTo(IN_1954) > 0 && serial.compareTo(IN_2119) < 0;
    return plausible ? Optional.of(DAY_ZERO.plusDays(serial.longValue())) : Optional.empty();
  }
}
