package org.faanbook.ledger;

import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The scope of a statement: one competition, or a period. A statement includes only amounts that
 * are on no earlier statement. Both kinds include every adjustment and every debt that was carried
 * forward.
 *
 * @param competition the competition to settle, or null for a period
 *     <p>Statements of the first release hold only their coverage, and are rebuilt by these
 *     methods. What they answer must therefore never change.
 * @param through the period's last day, or null for no limit
 */
public record Coverage(@Nullable UUID competition, @Nullable LocalDate through) {

  /**
   * Returns whether the statement includes such an entry. A period includes payments of any date,
   * so that nobody is asked for money that they have already paid.
   */
  public boolean takes(
      EntryKind kind, Section section, LocalDate date, @Nullable UUID entryCompetition) {
    if (kind == EntryKind.CARRIED_FORWARD || section == Section.ADJUSTMENTS) {
      return true;
    }
    return competition != null
        ? competition.equals(entryCompetition)
        : section == Section.PAYMENTS || closes(date);
  }

  /** Whether this is a period that includes the day. */
  public boolean closes(LocalDate day) {
    return competition == null && (through == null || !day.isAfter(through));
  }

  /**
   * Whether the statement takes what one competition has waiting. An adjustment is a change to play
   * that an earlier statement took.
   */
  public boolean takesPlay(UUID played, LocalDate date, boolean adjustment) {
    return adjustment || played.equals(competition) || closes(date);
  }
}
