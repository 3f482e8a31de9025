package org.faanbook.books.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.app.Paged;
import org.faanbook.books.PlayerStatement;
import org.faanbook.books.StatementItem;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.web.MoneyWords;
import org.jspecify.annotations.Nullable;

/**
 * A player's statement as a page.
 *
 * @param path of the page, which differs for an organiser and for the holder of a link
 * @param query keeps the links below on the same statement
 */
public record PlayerStatementModel(
    PlayerStatement of,
    String path,
    String query,
    Message unit,
    Message standing,
    List<Option> statements,
    List<OwnTransferLine> transfers,
    List<LeftOnStatement> earlier,
    Paged<StatementItem> items,
    Money total) {
  /** What one statement still asks of the player, or promises them. */
  public record LeftOnStatement(UUID id, Message title, Money amount) {}

  /** A statement to switch to. */
  public record Option(UUID id, Message title, boolean chosen) {}

  /** A transfer, with what is left to pay of it and why it goes where it does. */
  public record OwnTransferLine(
      Message what, Money amount, boolean cleared, List<Message> notes, @Nullable Message why) {}

  static PlayerStatementModel from(PlayerStatement own, String path, @Nullable String page) {
    PlayerStatement.IssuedOn shown = own.statement();
    String standing =
        switch (own.balance().signum()) {
          case 1 -> "own.is-owed";
          case -1 -> "own.owes";
          default -> "own.even";
        };
    List<LeftOnStatement> earlier = shown == null ? leftOnStatements(own.player()) : List.of();
    return new PlayerStatementModel(
        own,
        path,
        shown == null ? "" : "?statement=" + shown.id(),
        StatementModel.unit(own.currency()),
        Message.of(standing, own.name(), MoneyWords.shown(own.balance().abs())),
        own.statements().stream()
            .map(
                each ->
                    new Option(
                        each.id(),
                        BooksModel.title(each.number(), each.title()),
                        each.equals(shown)))
            .toList(),
        own.transfers().stream().map(PlayerStatementModel::line).toList(),
        earlier,
        new Paged<>(own.items(), Paged.number(page), own.nextPage() != null),
        shown == null ? own.balance() : own.total());
  }

  public Message download() {
    return of.statement() == null ? Message.of("books.unstated") : heading();
  }

  public Message heading() {
    PlayerStatement.IssuedOn shown = of.statement();
    return shown == null ? Message.of("own.why") : BooksModel.title(shown.number(), shown.title());
  }

  /** With these lines, the reasons add up to the balance. */
  private static List<LeftOnStatement> leftOnStatements(UUID player) {
    Map<UUID, Money> byStatement = new LinkedHashMap<>();
    for (TransferRow row : TransferRow.uncleared(PlayerRow.get(player).clubId)) {
      PlannedTransfer left = row.left();
      if (left.from().equals(player) || left.to().equals(player)) {
        byStatement.merge(
            row.statementId,
            left.to().equals(player) ? left.amount() : left.amount().negated(),
            Money::plus);
      }
    }
    return byStatement.entrySet().stream()
        .map(
            each ->
                new LeftOnStatement(
                    each.getKey(),
                    BooksModel.link(StatementRow.get(each.getKey())).label(),
                    each.getValue()))
        .toList();
  }

  private static OwnTransferLine line(PlayerStatement.OwnTransfer transfer) {
    List<Message> notes = new ArrayList<>();
    Integer statement = transfer.statement();
    notes.add(
        statement == null
            ? Message.of("own.suggested")
            : Message.of("transfer.asked", statement, MoneyWords.shown(transfer.amount())));
    notes.addAll(
        TransferModel.progress(
            transfer.paid(), transfer.writtenOff(), transfer.carried(), Money.ZERO));
    return new OwnTransferLine(
        Message.of(transfer.pays() ? "own.pay" : "own.receive", transfer.name()),
        transfer.left(),
        transfer.left().signum() == 0,
        notes,
        transfer.neverPlayed()
            ? Message.of(transfer.pays() ? "own.why-pay" : "own.why-receive", transfer.name())
            : null);
  }
}
