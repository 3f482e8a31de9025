package org.faanbook.books.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.books.Accounts;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Reconciliation;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.StatementLine;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.jspecify.annotations.Nullable;

/** An issued statement. Its rows and its transfers' amounts never change. */
public record StatementView(
    @JsonUnwrapped StatementHeading heading,
    @JsonInclude @Nullable String currency,
    List<StatementLineView> rows,
    Reconciliation reconciliation,
    Settlement.PlanMethod method,
    List<IssuedTransferView> transfers) {

  /**
   * Which statement it is.
   *
   * @param hash of the event that issued it
   */
  public record StatementHeading(
      UUID id,
      String page,
      int number,
      @Nullable String title,
      @Nullable UUID competition,
      LocalDate lastDay,
      Instant issuedAt,
      String hash,
      @Nullable Instant withdrawnAt,
      @Nullable String reason) {
    public static StatementHeading of(StatementRow row) {
      return new StatementHeading(
          row.id,
          PagePath.statement(row.id),
          row.number,
          row.title(),
          row.competitionId,
          row.lastDay,
          row.issuedAt,
          row.hash,
          row.withdrawnAt,
          row.reason());
    }
  }

  /**
   * One account's line. The amount is the sum of the five columns; positive is owed to the player.
   */
  public record StatementLineView(
      @JsonInclude @Nullable UUID player,
      String name,
      Money broughtForward,
      Money play,
      Money adjustments,
      Money entries,
      Money payments,
      Money amount) {
    static List<StatementLineView> of(List<StatementLine> lines, ClubRow club) {
      Names names = Names.in(club);
      return lines.stream()
          .map(
              line ->
                  new StatementLineView(
                      Accounts.player(line.account(), club.clubId),
                      names.plain(line.account()),
                      line.broughtForward(),
                      line.play(),
                      line.adjustments(),
                      line.entries(),
                      line.payments(),
                      line.total()))
          .toList();
    }
  }

  /** A transfer as it was issued, and what has become of it. */
  public record IssuedTransferView(
      UUID id,
      UUID statement,
      @JsonInclude @Nullable UUID from,
      @JsonInclude @Nullable UUID to,
      Money amount,
      Money paid,
      Money writtenOff,
      Money carried,
      Money left) {

    static IssuedTransferView of(TransferRow row, Outstanding books) {
      Outstanding.TransferState state = books.stateOf(row);
      return new IssuedTransferView(
          row.id,
          row.statementId,
          Accounts.player(state.left().from(), row.clubId),
          Accounts.player(state.left().to(), row.clubId),
          state.amount(),
          state.paid(),
          state.writtenOff(),
          state.carried(),
          state.left().amount());
    }
  }

  static StatementView of(StatementRow row) {
    ClubRow club = ClubRow.get(row.clubId);
    List<StatementLine> lines = row.lines();
    Outstanding books = Outstanding.in(row.clubId);
    return new StatementView(
        StatementHeading.of(row),
        club.currency,
        StatementLineView.of(lines, club),
        Reconciliation.of(lines.stream().map(StatementLine::balance).toList()),
        row.method,
        TransferRow.ofStatement(row.id).stream()
            .map(transfer -> IssuedTransferView.of(transfer, books))
            .toList());
  }
}
