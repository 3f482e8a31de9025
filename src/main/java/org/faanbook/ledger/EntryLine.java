package org.faanbook.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One line of a book entry. The debit account's balance falls and the credit account's rises by the
 * same amount, so an entry cannot be unbalanced. Both are the same account when somebody who paid a
 * shared cost is charged their own share.
 *
 * @param transfer the id of the {@link PlannedTransfer} that this line pays off in whole or in
 *     part, if any
 */
public record EntryLine(UUID debit, UUID credit, Money amount, @Nullable UUID transfer) {
  public EntryLine {
    if (amount.signum() <= 0) {
      throw new IllegalArgumentException("A line moves a positive amount");
    }
  }

  /**
   * Returns lines that change each account by its signed amount, with {@code other} on the opposite
   * side of every line.
   */
  public static List<EntryLine> against(UUID other, List<Balance> changes) {
    return changes.stream()
        .filter(change -> change.amount().signum() != 0)
        .map(
            change ->
                change.amount().signum() > 0
                    ? new EntryLine(other, change.account(), change.amount(), null)
                    : new EntryLine(change.account(), other, change.amount().abs(), null))
        .toList();
  }

  /**
   * Returns the lines of a payment. It pays off the open transfers from the same payer to the same
   * receiver, in order, and any excess goes on the next statement.
   */
  public static List<EntryLine> clearing(Settlement.Due sum, List<PlannedTransfer> open) {
    List<EntryLine> lines = new ArrayList<>();
    Money left = sum.amount();
    for (PlannedTransfer transfer : open) {
      if (left.signum() > 0
          && transfer.from().equals(sum.from())
          && transfer.to().equals(sum.to())) {
        Money part = left.min(transfer.amount());
        lines.add(new EntryLine(sum.to(), sum.from(), part, transfer.id()));
        left = left.minus(part);
      }
    }
    if (left.signum() > 0) {
      lines.add(new EntryLine(sum.to(), sum.from(), left, null));
    }
    return lines;
  }

  /**
   * Returns lines that move an unpaid transfer from its statement to the next. They cancel out, so
   * no balance changes.
   */
  public static List<EntryLine> carrying(PlannedTransfer open) {
    return List.of(
        new EntryLine(open.to(), open.from(), open.amount(), open.id()),
        new EntryLine(open.from(), open.to(), open.amount(), null));
  }

  public EntryLine reversed() {
    return new EntryLine(credit, debit, amount, transfer);
  }

  public Money changeTo(UUID account) {
    return (credit.equals(account) ? amount : Money.ZERO)
        .minus(debit.equals(account) ? amount : Money.ZERO);
  }
}
