package org.faanbook.ledger;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** An exact amount of the club's currency, in whole cents. */
public record Money(BigDecimal amount) implements Comparable<Money> {
  public static final Money ZERO = new Money(BigDecimal.ZERO);
  private static final String DIGITS = "[0-9]{1,12}(\\.[0-9]{1,2})?";

  public Money {
    amount = amount.setScale(2, RoundingMode.UNNECESSARY);
  }

  /**
   * Parses an amount that was paid, and refuses it unless it is above zero and has at most twelve
   * digits before the decimal point.
   */
  public static Money paid(String field, String text) {
    if (!text.matches(DIGITS) || new BigDecimal(text).signum() == 0) {
      throw Fault.BAD_VALUE.at(field, "money.amount", field, Refusal.quote(text));
    }
    return new Money(new BigDecimal(text));
  }

  /** Parses an amount of either sign, or zero. The result is empty if the text is no amount. */
  public static Optional<Money> signed(String text) {
    return text.matches("[-−+]?" + DIGITS)
        ? Optional.of(new Money(new BigDecimal(text.replace('−', '-'))))
        : Optional.empty();
  }

  public static Money sum(Stream<Money> amounts) {
    return amounts.reduce(ZERO, Money::plus);
  }

  /** Equal shares of a positive amount, to the cent. The first ones take the cents left over. */
  public List<Money> split(int ways) {
    return split(ways, Coin.CENT);
  }

  /**
   * Equal shares in this coin, the first ones taking the coins left over. An amount that is no
   * multiple of the coin is split to the cent.
   */
  public List<Money> split(int ways, Coin coin) {
    if (!coin.divides(amount)) {
      return split(ways);
    }
    BigDecimal unit = coin.value().amount;
    long coins = amount.divideToIntegralValue(unit).longValueExact();
    return IntStream.range(0, ways)
        .mapToObj(
            share ->
                new Money(
                    unit.multiply(
                        BigDecimal.valueOf(coins / ways + (share < coins % ways ? 1 : 0)))))
        .toList();
  }

  public Money negated() {
    return new Money(amount.negate());
  }

  public Money min(Money other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public Money max(Money other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public Money plus(Money other) {
    return new Money(amount.add(other.amount));
  }

  public Money minus(Money other) {
    return new Money(amount.subtract(other.amount));
  }

  public Money abs() {
    return new Money(amount.abs());
  }

  public int signum() {
    return amount.signum();
  }

  @Override
  public int compareTo(Money other) {
    return amount.compareTo(other.amount);
  }

  @Override
  public String toString() {
    return amount.toPlainString();
  }
}
