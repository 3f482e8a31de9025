package org.faanbook.ledger;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** The money that one point is worth in a competition. */
public record Stake(BigDecimal perPoint) {

  public static Stake parse(String field, String text) {
    if (!text.matches("[0-9]{1,6}(\\.[0-9]{1,6})?")) {
      throw Fault.BAD_VALUE.at(field, "money.stake", field, Refusal.quote(text));
    }
    return new Stake(new BigDecimal(text));
  }

  public boolean isZero() {
    return perPoint.signum() == 0;
  }

  /**
   * Turns a competition's totals, which sum to zero, into money that sums to zero. Everyone is
   * rounded down, and the cents left over go to the largest remainders. Equal remainders are taken
   * in order of id, so that a rebuild gives the same cents.
   */
  public Map<UUID, Money> value(Map<UUID, Points> totals) {
    return value(totals, Coin.CENT);
  }

  /**
   * Rounds to this coin in the same way. Stored figures are rebuilt with it, so its answers must
   * never change.
   */
  public Map<UUID, Money> value(Map<UUID, Points> totals, Coin coin) {
    record Share(UUID account, Money floor, BigDecimal remainder) {}
    List<Share> shares = new ArrayList<>();
    totals.forEach(
        (account, points) -> {
          BigDecimal exact = points.decimal().multiply(perPoint);
          BigDecimal floor = coin.roundDown(exact);
          shares.add(new Share(account, new Money(floor), exact.subtract(floor)));
        });
    shares.sort(Comparator.comparing(Share::remainder).reversed().thenComparing(Share::account));

    Money sum = shares.stream().map(Share::floor).reduce(Money.ZERO, Money::plus);
    Map<UUID, Money> amounts = new HashMap<>();
    for (Share share : shares) {
      Money extra = sum.signum() < 0 ? coin.value() : Money.ZERO;
      amounts.put(share.account(), share.floor().plus(extra));
      sum = sum.plus(extra);
    }
    return amounts;
  }

  @Override
  public String toString() {
    return perPoint.toPlainString();
  }
}
