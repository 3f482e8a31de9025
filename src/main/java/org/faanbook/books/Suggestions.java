package org.faanbook.books;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.app.Basis;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.OpenDebts;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * Gives each transfer of a plan its basis, and checks the basis when the payment is recorded.
 *
 * <p>A suggestion stays good while the rest of its plan is being paid. It goes stale when its two
 * accounts' winnings or entries change, when a payment between the two is recorded, or when the
 * debt has been paid in some other way.
 */
public final class Suggestions {
  private static final Pattern SUGGESTED =
      Pattern.compile("(all|rest)-(both|payer|payee)-([0-9]{1,28}\\.[0-9]{2})-[0-9a-f]+");

  private final OpenDebts debts;
  private final Map<UUID, Money> unstated;
  private final Map<UUID, Money> paid = new HashMap<>();
  private final Map<Set<UUID>, Long> linesBetween = new HashMap<>();
  private final Map<Set<UUID>, Long> looseLinesBetween = new HashMap<>();

  /** What a plan clears: every balance, or the rest that is on no statement. */
  public enum Clears implements Coded {
    ALL,
    REST
  }

  /**
   * Whose balance a transfer follows from. A treasurer only passes money on, so theirs plays no
   * part.
   */
  private enum Party implements Coded {
    BOTH,
    PAYER,
    PAYEE
  }

  public Suggestions(UUID club, OpenDebts debts) {
    this.debts = debts;
    unstated = debts.unstated();
    for (BookLineRow.PaidBetween each : BookLineRow.paidBetween(club)) {
      UUID from = PlayerRow.accountOf(each.from());
      UUID to = PlayerRow.accountOf(each.to());
      paid.merge(from, new Money(each.amount()), Money::plus);
      paid.merge(to, new Money(each.amount()).negated(), Money::plus);
      linesBetween.merge(pair(from, to), each.lines(), Long::sum);
      looseLinesBetween.merge(pair(from, to), each.looseLines(), Long::sum);
    }
  }

  public static String basisOf(PlannedTransfer issued) {
    return Basis.of(issued);
  }

  public String basisOf(Settlement.Due due, Clears clears, @Nullable UUID treasurer) {
    Party party =
        due.to().equals(treasurer)
            ? Party.PAYER
            : due.from().equals(treasurer) ? Party.PAYEE : Party.BOTH;
    return basisOf(due, clears, party);
  }

  /** Refuses a stale basis, and a sum above that of the transfer which the basis stands for. */
  public void requireWithin(String basis, Settlement.Due sum) {
    List<PlannedTransfer> issued = clearableOn(basis, sum.from(), sum.to());
    Matcher suggested = SUGGESTED.matcher(basis);
    WhoPaysWhom.requireAtMost(
        sum,
        suggested.matches()
            ? new Money(new BigDecimal(suggested.group(3)))
            : issued.get(0).amount());
  }

  /** Refuses a stale basis. Returns the issued transfers that a payment made on it may clear. */
  List<PlannedTransfer> clearableOn(String basis, UUID from, UUID to) {
    Matcher suggested = SUGGESTED.matcher(basis);
    if (!suggested.matches()) {
      return List.of(
          debts.asked().stream()
              .filter(
                  each ->
                      each.from().equals(from)
                          && each.to().equals(to)
                          && basisOf(each).equals(basis))
              .findFirst()
              .orElseThrow(Basis::stale));
    }
    Clears clears = Coded.parse(Clears.class, suggested.group(1));
    Settlement.Due due =
        new Settlement.Due(from, to, new Money(new BigDecimal(suggested.group(3))));
    Basis.require(basis, () -> basisOf(due, clears, Coded.parse(Party.class, suggested.group(2))));
    return clears == Clears.ALL ? debts.uncleared() : List.of();
  }

  /** The amount is spelt out in the basis, because the payment may be for a part of it. */
  private String basisOf(Settlement.Due due, Clears clears, Party party) {
    Map<UUID, Money> amounts = clears == Clears.ALL ? debts.balances() : unstated;
    boolean stillOwes =
        amounts.getOrDefault(due.from(), Money.ZERO).negated().compareTo(due.amount()) >= 0;
    boolean stillOwed = amounts.getOrDefault(due.to(), Money.ZERO).compareTo(due.amount()) >= 0;
    String facts =
        Basis.of(
            due,
            (clears == Clears.ALL ? linesBetween : looseLinesBetween)
                .getOrDefault(pair(due.from(), due.to()), 0L),
            party == Party.PAYEE ? null : List.of(beforePayments(due.from()), stillOwes),
            party == Party.PAYER ? null : List.of(beforePayments(due.to()), stillOwed));
    return String.join("-", clears.id(), party.id(), due.amount().toString(), facts);
  }

  private Money beforePayments(UUID account) {
    return debts.balanceOf(account).minus(paid.getOrDefault(account, Money.ZERO));
  }

  private static Set<UUID> pair(UUID one, UUID other) {
    return Set.copyOf(List.of(one, other));
  }
}
