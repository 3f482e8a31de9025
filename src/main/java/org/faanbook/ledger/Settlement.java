package org.faanbook.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.UUID;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A plan of who pays whom so that every balance is cleared. It always has fewer transfers than
 * there are non-zero balances.
 */
public record Settlement(List<Due> transfers, PlanMethod method) {
  /** A payment still to be made. */
  public record Due(UUID from, UUID to, Money amount) {}

  /** How a plan was found. */
  public enum PlanMethod implements Coded {
    /** The search was complete, so no plan has fewer transfers. */
    FEWEST,
    /** There were too many balances to try every grouping. */
    HEURISTIC,
    /** Everyone pays the treasurer or is paid by the treasurer. */
    TREASURER
  }

  /** Everyone settles with the treasurer, or without one in as few transfers as can be found. */
  public static Settlement of(List<Balance> balances, @Nullable UUID treasurer) {
    if (treasurer == null) {
      return of(balances);
    }
    return new Settlement(
        open(balances).stream()
            .filter(balance -> !balance.account().equals(treasurer))
            .map(
                balance ->
                    balance.amount().signum() < 0
                        ? new Due(balance.account(), treasurer, balance.amount().abs())
                        : new Due(treasurer, balance.account(), balance.amount()))
            .toList(),
        PlanMethod.TREASURER);
  }

  /**
   * Finds a plan with as few transfers as possible. A group of n balances that sums to zero settles
   * in n − 1 transfers, so the fewest transfers come from the most groups.
   *
   * <p>If there are too many balances to search, groups of three and four are settled first, and
   * then the largest debts, until the rest can be searched.
   */
  public static Settlement of(List<Balance> balances) {
    List<Due> transfers = new ArrayList<>();
    NavigableSet<Balance> open = open(balances);
    settleOpposites(open, transfers);
    boolean exact = ZeroSumGroups.canSearch(open);
    if (!exact) {
      for (List<Balance> group : SmallGroups.among(List.copyOf(open))) {
        group.forEach(open::remove);
        settleGroup(group, transfers);
      }
      while (open.size() > 1 && !ZeroSumGroups.canSearch(open)) {
        settleLargest(open, transfers);
      }
    }
    if (open.size() > 1) {
      ZeroSumGroups.most(List.copyOf(open)).forEach(group -> settleGroup(group, transfers));
    }
    return new Settlement(List.copyOf(transfers), exact ? PlanMethod.FEWEST : PlanMethod.HEURISTIC);
  }

  public boolean fewest() {
    return method == PlanMethod.FEWEST;
  }

  /** Returns the non-zero balances, sorted from the largest debt to the largest credit. */
  private static NavigableSet<Balance> open(List<Balance> balances) {
    NavigableSet<Balance> open =
        new TreeSet<>(Comparator.comparing(Balance::amount).thenComparing(Balance::account));
    balances.stream().filter(balance -> balance.amount().signum() != 0).forEach(open::add);
    return open;
  }

  /**
   * Settles pairs of equal and opposite balances first. This is safe, because some shortest plan
   * always pairs them.
   */
  private static void settleOpposites(NavigableSet<Balance> open, List<Due> transfers) {
    Deque<Balance> unseen = new ArrayDeque<>(open);
    while (unseen.size() > 1) {
      int sum = unseen.getFirst().amount().plus(unseen.getLast().amount()).signum();
      if (sum == 0) {
        List<Balance> pair = List.of(unseen.removeFirst(), unseen.removeLast());
        pair.forEach(open::remove);
        settleGroup(pair, transfers);
      } else if (sum < 0) {
        unseen.removeFirst();
      } else {
        unseen.removeLast();
      }
    }
  }

  private static void settleGroup(List<Balance> group, List<Due> transfers) {
    NavigableSet<Balance> open = open(group);
    while (open.size() > 1) {
      settleLargest(open, transfers);
    }
  }

  /** The largest debtor pays the largest creditor, which clears at least one of the two. */
  private static void settleLargest(NavigableSet<Balance> open, List<Due> transfers) {
    Balance debtor = open.first();
    Balance creditor = open.last();
    open.remove(debtor);
    open.remove(creditor);
    transfers.add(
        new Due(
            debtor.account(), creditor.account(), debtor.amount().abs().min(creditor.amount())));
    Money left = debtor.amount().plus(creditor.amount());
    if (left.signum() != 0) {
      open.add(new Balance((left.signum() < 0 ? debtor : creditor).account(), left));
    }
  }
}
