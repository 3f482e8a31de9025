package org.faanbook.books.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.books.Suggestions;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.Outstanding;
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
 * @param basis what a payment of it is recorded with; empty in a preview, which takes none
 * @param progress which statement it is on, or what has become of it
 */
public record TransferModel(
    @Nullable UUID id,
    Settlement.Due due,
    String basis,
    String payer,
    String payee,
    Money amount,
    List<Message> progress) {
  /** Sorted by payer, so that each payer finds their own together. */
  static final Comparator<TransferModel> BY_PAYER =
      Comparator.comparing(TransferModel::payer, Choice.alphabetical());

  /** Shows what is left to pay of each. */
  static List<TransferModel> toPay(List<WhoPaysWhom.ToPay> transfers, Names names) {
    return transfers.stream()
        .map(
            each ->
                new TransferModel(
                    each.transfer(),
                    each.due(),
                    each.basis(),
                    names.of(each.due().from()),
                    names.of(each.due().to()),
                    each.due().amount(),
                    each.transfer() == null
                        ? List.of()
                        : List.of(asked(TransferRow.get(each.transfer())))))
        .sorted(BY_PAYER)
        .toList();
  }

  /** Shows a transfer on its own statement, at the amount that was issued. */
  static TransferModel issued(TransferRow row, Outstanding books, Names names) {
    Outstanding.TransferState state = books.stateOf(row);
    return new TransferModel(
        row.id,
        state.left(),
        Suggestions.basisOf(row.left()),
        names.of(row.payerId),
        names.of(row.payeeId),
        state.amount(),
        progress(state.paid(), state.writtenOff(), state.carried(), state.left().amount()));
  }

  private static Message asked(TransferRow row) {
    return Message.of(
        "transfer.asked",
        StatementRow.get(row.statementId).number,
        MoneyWords.shown(new Money(row.amount)));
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
