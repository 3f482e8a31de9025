package org.faanbook.books.rows;

import java.util.Objects;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Taken;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.StandingsUpdater;

/** Changes the rows of the treasurer's books for one event. */
final class BooksUpdater {

  private final LoggedEvent logged;
  private int lines;

  private BooksUpdater(LoggedEvent logged) {
    this.logged = logged;
  }

  static void apply(LoggedEvent logged, BookEvent event) {
    BooksUpdater books = new BooksUpdater(logged);
    if (event instanceof BookEvent.Entered entered) {
      books.enter(entered);
    } else if (event instanceof BookEvent.Reversed reversed) {
      books.reverse(reversed);
    } else if (event instanceof BookEvent.Issued issued) {
      books.issue(issued);
    } else if (event instanceof BookEvent.Withdrawn withdrawn) {
      books.withdraw(withdrawn);
    } else {
      throw new IllegalStateException("The books cannot take " + logged.type);
    }
  }

  private void enter(BookEvent.Entered event) {
    BookEntryRow entry = new BookEntryRow();
    entry.id = event.entry();
    entry.clubId = logged.clubId;
    entry.seq = logged.seq;
    entry.kind = event.kind();
    entry.date = event.date();
    entry.competitionId = event.competition();
    entry.noteText = event.noteText();
    entry.recordedAt = logged.recordedAt;
    entry.persist();
    event.lines().forEach(line -> post(entry, line, entry.kind.section()));
  }

  private void reverse(BookEvent.Reversed event) {
    BookEntryRow entry = BookEntryRow.get(event.entry());
    entry.reversedAt = logged.recordedAt;
    entry.reasonText = event.reasonText();
    for (BookLineRow first : entry.lines()) {
      post(
          entry,
          first.posted().reversed(),
          first.statementId == null ? first.section : Section.ADJUSTMENTS);
    }
  }

  private void post(BookEntryRow entry, EntryLine line, Section section) {
    BookLineRow row = new BookLineRow();
    row.clubId = logged.clubId;
    row.seq = logged.seq;
    row.line = ++lines;
    row.entryId = entry.id;
    row.section = section;
    row.reversal = entry.reversedAt != null;
    row.debitId = line.debit();
    row.creditId = line.credit();
    row.amount = line.amount().amount();
    row.transferId = line.transfer();
    row.persist();
    StandingsUpdater.addToBalance(line.debit(), line.amount().negated());
    StandingsUpdater.addToBalance(line.credit(), line.amount());
    if (row.transferId != null) {
      TransferRow.get(row.transferId)
          .clear(entry.kind, row.reversal ? line.amount().negated() : line.amount());
    }
  }

  private void issue(BookEvent.Issued event) {
    StatementRow statement = new StatementRow();
    statement.id = event.statement();
    statement.clubId = logged.clubId;
    statement.seq = logged.seq;
    statement.number = (int) StatementRow.count("clubId", logged.clubId) + 1;
    statement.titleText = event.titleText();
    statement.competitionId = event.coverage().competition();
    statement.competitionName =
        statement.competitionId == null ? null : CompetitionRow.get(statement.competitionId).name;
    statement.lastDay = event.lastDay();
    statement.method = event.method();
    statement.issuedAt = logged.recordedAt;
    statement.hash = logged.hash;
    statement.persist();
    event.lines().forEach(line -> StatementLineRow.add(statement, line));
    event.transfers().forEach(transfer -> plan(statement, transfer));
    Taken taken =
        Objects.requireNonNullElseGet(
            event.taken(), () -> ByCoverage.taken(logged.clubId, event.coverage()));
    PlayOnStatements.take(statement, taken.competitions());
    statement.carryEntryId = taken.carryEntry();
    for (Taken.TakenLine line : taken.lines()) {
      BookLineRow row = BookLineRow.of(logged.clubId, line);
      if (line.amount().compareTo(new Money(row.amount)) < 0) {
        row.splitOff(line.amount());
      }
      row.statementId = statement.id;
    }
  }

  /** What the statement took waits again, and so does whatever has cleared its transfers since. */
  private void withdraw(BookEvent.Withdrawn event) {
    StatementRow statement = StatementRow.get(event.statement());
    statement.withdrawnAt = logged.recordedAt;
    statement.reasonText = event.reasonText();
    PlayOnStatements.release(statement);
    for (BookLineRow row :
        BookLineRow.<BookLineRow>list(
            "clubId = ?1 and statementId = ?2", logged.clubId, statement.id)) {
      row.statementId = null;
      if (!row.reversal) {
        // A reversal is an adjustment only while the line that it reverses is on a statement.
        BookLineRow.<BookLineRow>list(
                "entryId = ?1 and line = ?2 and reversal = true", row.entryId, row.line)
            .forEach(reversal -> reversal.section = row.section);
      }
    }
    for (TransferRow transfer : TransferRow.ofStatement(statement.id)) {
      transfer.withdrawn = true;
      BookLineRow.<BookLineRow>list("clubId = ?1 and transferId = ?2", logged.clubId, transfer.id)
          .forEach(row -> row.transferId = null);
    }
  }

  private void plan(StatementRow statement, PlannedTransfer transfer) {
    TransferRow row = new TransferRow();
    row.id = transfer.id();
    row.clubId = logged.clubId;
    row.statementId = statement.id;
    row.seq = logged.seq;
    row.line = ++lines;
    row.payerId = transfer.from();
    row.payeeId = transfer.to();
    row.amount = transfer.amount().amount();
    row.persist();
  }
}
