package org.faanbook.books.rows;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.ledger.Balance;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.OpenDebts;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.Standings;
import org.jspecify.annotations.Nullable;

/** A club's balances and open transfers. Reading it takes as long whatever the number of hands. */
public record Outstanding(List<Balance> balances, OpenDebts debts) {
  public static Outstanding in(UUID club) {
    List<Balance> balances = Standings.balances(club);
    return new Outstanding(
        balances,
        new OpenDebts(
            balances.stream().collect(Collectors.toMap(Balance::account, Balance::amount)),
            TransferRow.uncleared(club).stream().map(TransferRow::left).toList()));
  }

  /** The transfers that statements still ask for, oldest first. */
  public List<TransferRow> open() {
    return debts.asked().stream().map(transfer -> TransferRow.get(transfer.id())).toList();
  }

  /** Plans what is on no statement yet. */
  public Settlement planTheRest(@Nullable UUID treasurer) {
    return Settlement.of(Balance.listOf(debts.unstated()), treasurer);
  }

  /**
   * What is left of a transfer that nobody is asked for counts as carried forward, because the next
   * closing takes it.
   */
  public TransferState stateOf(TransferRow row) {
    PlannedTransfer left = row.left();
    Money asked = debts.asks(left.due()) ? left.amount() : Money.ZERO;
    return new TransferState(
        new Settlement.Due(left.from(), left.to(), asked),
        new Money(row.amount),
        new Money(row.paid),
        new Money(row.writtenOff),
        new Money(row.carried).plus(left.amount()).minus(asked));
  }

  /** An issued transfer, and what has become of it. */
  public record TransferState(
      Settlement.Due left, Money amount, Money paid, Money writtenOff, Money carried) {
    public static TransferState untouched(Settlement.Due due) {
      return new TransferState(due, due.amount(), Money.ZERO, Money.ZERO, Money.ZERO);
    }
  }
}
