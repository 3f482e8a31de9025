package org.faanbook.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Works out how much of each loose payment belongs on a statement that takes some debts and leaves
 * others. A loose payment is one that cleared no issued transfer.
 *
 * <p>A payment goes with the debt that it paid. Taking a debt without its payment would ask for the
 * money again, and taking a payment without its debt would ask for it back.
 */
public final class PaymentMatcher {
  private final Map<UUID, List<Share>> owing = new HashMap<>();
  private final Map<UUID, List<Share>> owed = new HashMap<>();
  private final Map<UUID, Money> onStatement = new HashMap<>();
  private final Map<UUID, Money> overall = new HashMap<>();

  /**
   * Debts that arose together, such as one night's.
   *
   * @param since the event with which they began; a payment before it was not made for them
   * @param amounts by account; positive is owed to it
   * @param taken whether the statement takes them
   */
  public record Debts(long since, Map<UUID, Money> amounts, boolean taken) {}

  /**
   * A loose payment or write-off.
   *
   * @param event the event that recorded it
   * @param takenIfUnmatched whether the statement takes a part of it that paid no debt
   */
  public record LoosePayment(long event, Settlement.Due paid, boolean takenIfUnmatched) {}

  /** One account's part in some debts, and how much of that no payment has been matched to. */
  private static final class Share {
    final Debts debts;
    Money left;

    Share(Debts debts, Money left) {
      this.debts = debts;
      this.left = left;
    }
  }

  /** A payment on its way through the matching. */
  private static final class Match {
    final LoosePayment payment;
    Money unmatched;
    Money taken = Money.ZERO;

    Match(LoosePayment payment) {
      this.payment = payment;
      unmatched = payment.paid().amount();
    }

    UUID from() {
      return payment.paid().from();
    }

    UUID to() {
      return payment.paid().to();
    }
  }

  private PaymentMatcher(List<Debts> all) {
    for (Debts debts : all) {
      debts
          .amounts()
          .forEach(
              (account, amount) -> {
                if (amount.signum() != 0) {
                  sharesOf(amount.signum() < 0 ? owing : owed, account)
                      .add(new Share(debts, amount.abs()));
                }
                overall.merge(account, amount, Money::plus);
                onStatement.merge(account, debts.taken() ? amount : Money.ZERO, Money::plus);
              });
    }
  }

  /** Both lists are oldest first. Returns how much of each payment the statement takes. */
  public static List<Money> take(List<Debts> debts, List<LoosePayment> payments) {
    PaymentMatcher matcher = new PaymentMatcher(debts);
    List<Match> matches = payments.stream().map(Match::new).toList();
    for (Match match : matches) {
      move(matcher.overall, match, match.unmatched);
      matcher.match(match, each -> each.since() < match.payment.event());
    }
    cancelRefunds(matches);
    for (Match match : matches) {
      // What is left was paid in advance.
      matcher.match(match, each -> true);
      if (match.payment.takenIfUnmatched()) {
        matcher.take(match, match.unmatched);
      }
    }
    matches.forEach(matcher::takeWhatWouldBeAskedTwice);
    return matches.stream().map(match -> match.taken).toList();
  }

  /**
   * Tries the likeliest reading first: a debt of exactly that amount, then the oldest debts between
   * the two, then the payer's oldest, and then the oldest that are owed to the payee. The last two
   * are payments through somebody else, such as a treasurer.
   */
  private void match(Match match, Predicate<Debts> eligible) {
    if (match.unmatched.signum() == 0) {
      return;
    }
    List<Share> debits = open(owing, match.from(), eligible);
    List<Share> credits = open(owed, match.to(), eligible);
    // By identity, because two nights can have the very same figures.
    IdentityHashMap<Debts, Share> creditIn = new IdentityHashMap<>();
    credits.forEach(credit -> creditIn.put(credit.debts, credit));

    for (Share debit : debits) {
      Share credit = creditIn.get(debit.debts);
      if (credit != null && debit.left.min(credit.left).equals(match.unmatched)) {
        use(match, debit, credit);
      }
    }
    for (Share debit : debits) {
      Share credit = creditIn.get(debit.debts);
      if (credit != null) {
        use(match, debit, credit);
      }
    }
    debits.forEach(debit -> use(match, debit));
    credits.forEach(credit -> use(match, credit));
  }

  private void use(Match match, Share... shares) {
    Money part = Stream.of(shares).map(share -> share.left).reduce(match.unmatched, Money::min);
    for (Share share : shares) {
      share.left = share.left.minus(part);
    }
    match.unmatched = match.unmatched.minus(part);
    if (shares[0].debts.taken()) {
      take(match, part);
    }
  }

  /** Money that was paid by mistake and handed back is no advance on later debts. */
  private static void cancelRefunds(List<Match> matches) {
    Map<List<UUID>, Deque<Match>> earlier = new HashMap<>();
    for (Match match : matches) {
      if (match.payment.takenIfUnmatched()) {
        continue;
      }
      Deque<Match> opposite =
          earlier.getOrDefault(List.of(match.to(), match.from()), new ArrayDeque<>());
      while (match.unmatched.signum() > 0 && !opposite.isEmpty()) {
        Match first = opposite.getFirst();
        Money part = first.unmatched.min(match.unmatched);
        first.unmatched = first.unmatched.minus(part);
        match.unmatched = match.unmatched.minus(part);
        if (first.unmatched.signum() == 0) {
          opposite.removeFirst();
        }
      }
      earlier
          .computeIfAbsent(List.of(match.from(), match.to()), pair -> new ArrayDeque<>())
          .add(match);
    }
  }

  /**
   * People who settle several nights at once pay the net, which leaves old debts that look unpaid
   * and draw later payments to them. So where the statement would still ask both the payer and the
   * payee for more than is outstanding, it takes more of their payment.
   */
  private void takeWhatWouldBeAskedTwice(Match match) {
    Money overAsked =
        amountOf(overall, match.from()).min(Money.ZERO).minus(amountOf(onStatement, match.from()));
    Money overPromised =
        amountOf(onStatement, match.to()).minus(amountOf(overall, match.to()).max(Money.ZERO));
    boolean paidSince =
        sharesOf(owing, match.from()).stream()
            .anyMatch(share -> share.debts.taken() && share.debts.since() < match.payment.event());
    if (paidSince) {
      take(
          match,
          match
              .payment
              .paid()
              .amount()
              .minus(match.taken)
              .min(overAsked)
              .min(overPromised)
              .max(Money.ZERO));
    }
  }

  private void take(Match match, Money part) {
    match.taken = match.taken.plus(part);
    move(onStatement, match, part);
  }

  private static void move(Map<UUID, Money> amounts, Match match, Money part) {
    amounts.merge(match.from(), part, Money::plus);
    amounts.merge(match.to(), part.negated(), Money::plus);
  }

  private static List<Share> open(
      Map<UUID, List<Share>> side, UUID account, Predicate<Debts> eligible) {
    List<Share> shares = sharesOf(side, account);
    shares.removeIf(share -> share.left.signum() == 0);
    return shares.stream().filter(share -> eligible.test(share.debts)).toList();
  }

  private static List<Share> sharesOf(Map<UUID, List<Share>> side, UUID account) {
    return side.computeIfAbsent(account, first -> new ArrayList<>());
  }

  private static Money amountOf(Map<UUID, Money> amounts, UUID account) {
    return amounts.getOrDefault(account, Money.ZERO);
  }
}
