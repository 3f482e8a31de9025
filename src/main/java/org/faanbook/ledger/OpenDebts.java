package org.faanbook.ledger;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Every balance in its two parts: what issued statements still ask for, and what is on no statement
 * yet.
 *
 * @param uncleared what is left of each issued transfer, oldest first
 */
public record OpenDebts(Map<UUID, Money> balances, List<PlannedTransfer> uncleared) {
  public Money balanceOf(UUID account) {
    return balances.getOrDefault(account, Money.ZERO);
  }

  /**
   * Nobody is asked for a transfer while both of its parties are square, as they are once a debt
   * has been won back or its night voided.
   */
  public boolean asks(Settlement.Due due) {
    return balanceOf(due.from()).signum() != 0 || balanceOf(due.to()).signum() != 0;
  }

  public List<PlannedTransfer> asked() {
    return uncleared.stream().filter(transfer -> asks(transfer.due())).toList();
  }

  /** What the balances would be if every transfer that is asked for were paid. */
  public Map<UUID, Money> unstated() {
    Map<UUID, Money> rest = new HashMap<>(balances);
    for (PlannedTransfer transfer : asked()) {
      rest.merge(transfer.from(), transfer.amount(), Money::plus);
      rest.merge(transfer.to(), transfer.amount().negated(), Money::plus);
    }
    return rest;
  }

  /**
   * Returns the parts of issued transfers that a payment makes pointless without clearing them.
   * They must be carried forward, to be netted against it.
   *
   * <p>A payer who hands over more than they owe outside statements has paid towards their
   * transfers by another way. So has a payee who gets more than they are owed outside statements.
   * Transfers that were not being asked for are carried too, or the payment would bring them back.
   *
   * @param cleared the payment's lines, of which those without a transfer are loose
   */
  public List<PlannedTransfer> overtakenBy(Settlement.Due paid, List<EntryLine> cleared) {
    Money loose = clearedOf(null, cleared);
    Map<UUID, Money> unstated = unstated();
    Money paidAhead =
        loose.plus(unstated.getOrDefault(paid.from(), Money.ZERO).min(Money.ZERO)).max(Money.ZERO);
    Money receivedAhead =
        loose.minus(unstated.getOrDefault(paid.to(), Money.ZERO).max(Money.ZERO)).max(Money.ZERO);

    List<PlannedTransfer> overtaken = new ArrayList<>();
    for (PlannedTransfer transfer : uncleared) {
      Money left = transfer.amount().minus(clearedOf(transfer.id(), cleared));
      Money part = Money.ZERO;
      if (!asks(transfer.due())) {
        boolean touched =
            !Collections.disjoint(
                List.of(paid.from(), paid.to()), List.of(transfer.from(), transfer.to()));
        part = touched && loose.signum() > 0 ? left : Money.ZERO;
      } else if (transfer.from().equals(paid.from())) {
        part = left.min(paidAhead);
        paidAhead = paidAhead.minus(part);
      } else if (transfer.to().equals(paid.to())) {
        part = left.min(receivedAhead);
        receivedAhead = receivedAhead.minus(part);
      }
      if (part.signum() > 0) {
        overtaken.add(new PlannedTransfer(transfer.id(), transfer.from(), transfer.to(), part));
      }
    }
    return overtaken;
  }

  private static Money clearedOf(@Nullable UUID transfer, List<EntryLine> lines) {
    return Money.sum(
        lines.stream()
            .filter(line -> Objects.equals(line.transfer(), transfer))
            .map(EntryLine::amount));
  }
}
