package org.faanbook.ledger;

import java.util.List;

/**
 * A check that the books balance: the total owed to accounts, the total owed by them, and the
 * difference, which must be zero.
 */
public record Reconciliation(Money owed, Money owing, Money difference) {
  public static Reconciliation of(List<Balance> balances) {
    Money owed =
        Money.sum(balances.stream().map(Balance::amount).filter(each -> each.signum() > 0));
    Money owing =
        Money.sum(balances.stream().map(Balance::amount).filter(each -> each.signum() < 0)).abs();
    return new Reconciliation(owed, owing, owed.minus(owing));
  }
}
