package org.faanbook.books.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.Accounts;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.jspecify.annotations.Nullable;

/**
 * An entry in the books. Wherever a player is null, it is the club's own account.
 *
 * @param amount all that it moved, or carried forward
 */
public record EntryView(
    UUID id,
    EntryKind kind,
    LocalDate date,
    @Nullable UUID competition,
    @Nullable String note,
    Money amount,
    List<EntryLineView> lines,
    Instant recordedAt,
    @Nullable Instant reversedAt,
    @Nullable String reason) {

  /**
   * The debit's balance fell by the amount, and the credit's rose. With a transfer, it cleared that
   * much of it.
   */
  public record EntryLineView(
      @JsonInclude @Nullable UUID debit,
      @JsonInclude @Nullable UUID credit,
      Money amount,
      @Nullable UUID transfer) {}

  static EntryView of(BookEntryRow row) {
    List<EntryLine> lines = row.lines().stream().map(BookLineRow::posted).toList();
    Money amount = Money.sum(row.counted().stream().map(EntryLine::amount));
    return new EntryView(
        row.id,
        row.kind,
        row.date,
        row.competitionId,
        row.note(),
        amount,
        lines.stream()
            .map(
                line ->
                    new EntryLineView(
                        Accounts.player(line.debit(), row.clubId),
                        Accounts.player(line.credit(), row.clubId),
                        line.amount(),
                        line.transfer()))
            .toList(),
        row.recordedAt,
        row.reversedAt,
        row.reason());
  }
}
