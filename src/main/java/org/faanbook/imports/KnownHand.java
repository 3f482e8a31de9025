package org.faanbook.imports;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.faanbook.ledger.Stake;
import org.jspecify.annotations.Nullable;

/**
 * A hand that the books have, with what is needed to find it in a sheet.
 *
 * @param source the import that brought it; null if it was logged at the table
 * @param date as its sheet had it, which differs from its night's once that has been amended
 * @param row where it stood in its sheet; 0 if it was logged at the table
 */
record KnownHand(
    HandPrint print,
    Night night,
    @Nullable Source source,
    LocalDate date,
    int row,
    @Nullable Integer game) {
  /** A competition as it now stands. */
  record Night(UUID id, String name, LocalDate date, Stake stake, boolean voided) {}

  /**
   * An import that stands.
   *
   * @param series shared by the imports of one sheet as it grew
   * @param undated whether its sheet may have had no dates
   * @param erased the players in its sheet whose names have been erased
   */
  record Source(UUID id, UUID series, boolean undated, List<UUID> erased) {}

  boolean isOn(LocalDate day) {
    return date.equals(day) || night.date().equals(day);
  }

  boolean isOnAny(Set<LocalDate> days) {
    return days.contains(date) || days.contains(night.date());
  }

  /** Whether it was imported with one of these sheets. */
  boolean isFrom(Set<UUID> series) {
    return source != null && series.contains(source.series());
  }

  /** Whether its date is only that of the day on which it was imported, or one chosen then. */
  boolean isUndated() {
    return source != null && source.undated();
  }
}
