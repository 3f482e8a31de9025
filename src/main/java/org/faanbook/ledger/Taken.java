package org.faanbook.ledger;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a statement took from all that was waiting for one. The statement's event holds it, so that
 * a later change to the rules of taking cannot change an issued statement.
 *
 * @param competitions those whose play, or whose changes since an earlier statement, it took
 * @param carryEntry the entry, written just before it, that brought earlier statements' unpaid
 *     transfers forward
 */
public record Taken(List<UUID> competitions, List<TakenLine> lines, @Nullable UUID carryEntry) {
  /**
   * A line of a book entry, or a part of one.
   *
   * @param event the number in the log of the event that posted the line
   * @param line from 1, within that event
   */
  public record TakenLine(long event, int line, Money amount) {}
}
