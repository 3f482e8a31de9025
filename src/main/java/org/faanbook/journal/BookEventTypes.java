package org.faanbook.journal;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.StatementLine;
import org.jspecify.annotations.Nullable;

/** The events of the treasurer's books. */
final class BookEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("entry-recorded", 1, BookEvent.Entered.class),
          EventType.current("entry-reversed", 1, BookEvent.Reversed.class),
          EventType.old("statement-issued", 1, IssuedV1.class, IssuedV1::upcast),
          EventType.current("statement-issued", 2, BookEvent.Issued.class),
          EventType.current("statement-withdrawn", 1, BookEvent.Withdrawn.class));

  private BookEventTypes() {}

  /** Version 1 does not list what the statement took, so its coverage decides. */
  record IssuedV1(
      UUID statement,
      @Nullable UUID titleText,
      Coverage coverage,
      LocalDate lastDay,
      List<StatementLine> lines,
      Settlement.PlanMethod method,
      List<PlannedTransfer> transfers) {
    Event upcast() {
      return new BookEvent.Issued(
          statement, titleText, coverage, lastDay, lines, method, transfers, null);
    }
  }
}
