package org.faanbook.ledger;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.club.Event;
import org.jspecify.annotations.Nullable;

/** What happens in the treasurer's books. Faanbook records money, and never moves any. */
public sealed interface BookEvent extends Event {
  /**
   * A book entry was made: a payment, a fee or anything else that changes money balances without
   * changing the standings.
   *
   * @param competition the competition whose statement should include the entry, if any
   */
  record Entered(
      UUID entry,
      EntryKind kind,
      LocalDate date,
      @Nullable UUID competition,
      @Nullable UUID noteText,
      List<EntryLine> lines)
      implements BookEvent {
    @Override
    public List<UUID> namedPlayers() {
      return lines.stream().flatMap(line -> Stream.of(line.debit(), line.credit())).toList();
    }
  }

  /** An entry was a mistake. It stays in view, and each of its lines is posted the other way. */
  record Reversed(UUID entry, UUID reasonText) implements BookEvent {}

  /**
   * A statement was issued, to settle one competition or to close a period. The event holds the
   * figures and the planned transfers, so that neither can change later.
   *
   * @param taken null in version 1 of the event, which took whatever {@link Coverage} says
   */
  record Issued(
      UUID statement,
      @Nullable UUID titleText,
      Coverage coverage,
      LocalDate lastDay,
      List<StatementLine> lines,
      Settlement.PlanMethod method,
      List<PlannedTransfer> transfers,
      @Nullable Taken taken)
      implements BookEvent {
    public Issued(
        UUID statement,
        @Nullable UUID titleText,
        Coverage coverage,
        LocalDate lastDay,
        List<StatementLine> lines,
        Settlement.PlanMethod method,
        List<PlannedTransfer> transfers) {
      this(statement, titleText, coverage, lastDay, lines, method, transfers, null);
    }

    @Override
    public List<UUID> namedPlayers() {
      return Stream.concat(
              lines.stream().map(StatementLine::account),
              transfers.stream().flatMap(each -> Stream.of(each.from(), each.to())))
          .toList();
    }
  }

  /**
   * The latest statement was a mistake. It stays readable, and what it took waits for the next one
   * again.
   */
  record Withdrawn(UUID statement, UUID reasonText) implements BookEvent {}
}
