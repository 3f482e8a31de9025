package org.faanbook.books.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.ledger.Balance;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.projection.Standings;

/**
 * Every balance, in its two parts: what issued statements still ask for, and what is on no
 * statement yet. Reading it takes as long whatever the number of hands.
 */
public record Outstanding(List<Balance> balances, List<TransferRow> open, List<Balance> unstated) {
  public static Outstanding in(UUID club) {
    List<Balance> balances = Standings.balances(club);
    List<TransferRow> open = TransferRow.open(club);
    Map<UUID, Money> rest = new HashMap<>();
    balances.forEach(balance -> rest.put(balance.account(), balance.amount()));
    for (TransferRow row : open) {
      PlannedTransfer left = row.left();
      rest.merge(left.from(), left.amount(), Money::plus);
      rest.merge(left.to(), left.amount().negated(), Money::plus);
    }
    return new Outstanding(
        balances,
        open,
        rest.entrySet().stream().map(each -> new Balance(each.getKey(), each.getValue())).toList());
  }

  public Money balanceOf(UUID account) {
    return Money.sum(
        balances.stream().filter(each -> each.account().equals(account)).map(Balance::amount));
  }
}
