package org.faanbook.books.web;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.Paged;
import org.faanbook.books.PlayerStatement;
import org.faanbook.books.StatementItem;
import org.faanbook.ledger.Money;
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
    Paged<StatementItem> items) {
  /** A statement to switch to. */
  public record Option(UUID id, Message title, boolean chosen) {}

  /** A transfer, and why it goes where it does. */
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
        new Paged<>(own.items(), Paged.number(page), own.nextPage() != null));
  }

  public Message heading() {
    PlayerStatement.IssuedOn shown = of.statement();
    return shown == null
        ? Message.of("books.unstated")
        : BooksModel.title(shown.number(), shown.title());
  }

  private static OwnTransferLine line(PlayerStatement.OwnTransfer transfer) {
    List<Message> notes = new ArrayList<>();
    Integer statement = transfer.statement();
    notes.add(
        statement == null
            ? Message.of("own.suggested")
            : Message.of("statement.numbered", statement));
    notes.addAll(
        TransferModel.progress(
            transfer.paid(), transfer.writtenOff(), transfer.carried(), transfer.left()));
    return new OwnTransferLine(
        Message.of(transfer.pays() ? "own.pay" : "own.receive", transfer.name()),
        transfer.amount(),
        transfer.left().signum() == 0,
        notes,
        transfer.neverPlayed()
            ? Message.of(transfer.pays() ? "own.why-pay" : "own.why-receive", transfer.name())
            : null);
  }
}
