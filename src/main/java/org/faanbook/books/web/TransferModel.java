package org.faanbook.books.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.MoneyWords;
import org.jspecify.annotations.Nullable;

/**
 * A transfer as the treasurer sees it.
 *
 * @param id null for one that is on no statement
 * @param progress which statement it is on, or what has become of it
 */
public record TransferModel(
    @Nullable UUID id,
    Settlement.Due due,
    String payer,
    String payee,
    Money amount,
    List<Message> progress) {
  /** So that each finds their own together. */
  static final Comparator<TransferModel> BY_PAYER =
      Comparator.comparing(TransferModel::payer, Choice.alphabetical());

  static List<TransferModel> suggested(Settlement plan, Names names) {
    return plan.transfers().stream()
        .map(
            due ->
                new TransferModel(
                    null, due, names.of(due.from()), names.of(due.to()), due.amount(), List.of()))
        .sorted(BY_PAYER)
        .toList();
  }

  /** On its statement, at the amount issued. */
  static TransferModel issued(TransferRow row, Names names) {
    Settlement.Due left = row.left().due();
    return new TransferModel(
        row.id,
        left,
        names.of(row.payerId),
        names.of(row.payeeId),
        new Money(row.amount),
        progress(
            new Money(row.paid), new Money(row.writtenOff), new Money(row.carried), left.amount()));
  }

  /** Among those of every statement, at the amount left. */
  static TransferModel open(TransferRow row, Names names) {
    Settlement.Due left = row.left().due();
    return new TransferModel(
        row.id,
        left,
        names.of(row.payerId),
        names.of(row.payeeId),
        left.amount(),
        List.of(
            Message.of(
                "transfer.asked",
                StatementRow.get(row.statementId).number,
                MoneyWords.shown(new Money(row.amount)))));
  }

  static List<Message> progress(Money paid, Money writtenOff, Money carried, Money left) {
    List<Message> parts = new ArrayList<>();
    note(parts, "transfer.paid", paid);
    note(parts, "transfer.written-off", writtenOff);
    note(parts, "transfer.carried", carried);
    if (!parts.isEmpty()) {
      note(parts, "transfer.left", left);
    }
    return parts;
  }

  public boolean cleared() {
    return due.amount().signum() == 0;
  }

  private static void note(List<Message> parts, String key, Money amount) {
    if (amount.signum() != 0) {
      parts.add(Message.of(key, MoneyWords.shown(amount)));
    }
  }
}
