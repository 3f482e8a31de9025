package org.faanbook.demo;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.BookEntries;
import org.faanbook.books.Payments;
import org.faanbook.books.Statements;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.projection.CompetitionRow;

/**
 * Keeps the sample club's books: dues, room rent, and a statement every five weeks that most people
 * pay.
 */
@ApplicationScoped
class DemoBooks {
  private static final int WEEKS_PER_STATEMENT = 5;

  private final BookEntries entries;
  private final Payments payments;
  private final Statements statements;

  DemoBooks(BookEntries entries, Payments payments, Statements statements) {
    this.entries = entries;
    this.payments = payments;
    this.statements = statements;
  }

  void afterNight(
      int week, UUID competition, List<UUID> members, List<UUID> came, Author treasurer) {
    UUID club = CompetitionRow.get(competition).clubId;
    if (week % WEEKS_PER_STATEMENT == 0) {
      entries.enter(
          club,
          new BookEntries.NewEntry(
              EntryKind.DUES, members, "50", null, null, null, null, null, null),
          treasurer);
    }
    if (week % WEEKS_PER_STATEMENT == 2) {
      entries.enter(
          club,
          new BookEntries.NewEntry(
              EntryKind.ROOM_RENT,
              came,
              null,
              "400",
              null,
              came.get(0),
              competition,
              null,
              "Upstairs room 樓上房"),
          treasurer);
    }
    if (week % WEEKS_PER_STATEMENT == WEEKS_PER_STATEMENT - 1) {
      settle(
          club,
          statements.issue(club, new Statements.NewStatement(null, null, null, null), treasurer),
          treasurer);
    }
  }

  /**
   * Records the statement's payments, but leaves one half paid and one unpaid, so that the demo
   * shows open debts.
   */
  private void settle(UUID club, UUID statement, Author treasurer) {
    List<PlannedTransfer> transfers =
        TransferRow.ofStatement(statement).stream().map(TransferRow::left).toList();
    for (int index = 1; index < transfers.size(); index++) {
      PlannedTransfer due = transfers.get(index);
      Money paid = index == 1 ? due.amount().split(2).get(0) : due.amount();
      payments.record(club, due.from(), due.to(), paid.toString(), treasurer);
    }
  }
}
