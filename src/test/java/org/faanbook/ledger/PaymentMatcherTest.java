package org.faanbook.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaymentMatcherTest {
  /**
   * Each row is a history, oldest first. "A>B 96" is a night on which A lost 96 to B, in square
   * brackets if the statement takes it. "A pays B 96" is a loose payment.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a carried debt comes with its payment           | [A>B 96], A pays B 96, [B>A 200]               | 96
      a paid night is not taken for a later one        | A>B 96, A pays B 96, [A>B 96]                  | 0
      the payment of a later night is left with it     | [A>B 96], C>D 192, C pays D 192                | 0
      also when both nights have one winner            | [A>B 96], C>B 192, C pays B 192                | 0
      also when the same two played both               | [A>B 96], A>B 192, A pays B 192                | 0
      a part payment is for the oldest debt            | [A>B 96], A>B 192, A pays B 50                 | 50
      one payment for two nights is split              | [A>B 96], A>B 192, A pays B 288                | 96
      paying the treasurer is paying                   | [A>B 96], C>D 40, A pays T 96                  | 96
      so is being paid by the treasurer                | [A>B 96], C>D 40, T pays B 96                  | 96
      money paid in advance is not asked for           | A pays B 100, [A>B 96]                         | 96
      unless it was handed back                        | A pays B 100, B pays A 100, [A>B 96]           | 0 0
      old nights paid net do not draw tonight's money  | A>B 96, B>A 40, A pays B 56, [A>B 30], A pays B 20, A pays B 10 | 0 20 10
      """)
  void aPaymentGoesWithTheDebtThatItPaid(String rule, String history, String taken) {
    List<PaymentMatcher.Debts> debts = new ArrayList<>();
    List<PaymentMatcher.LoosePayment> payments = new ArrayList<>();
    for (String step : history.split(", ")) {
      String[] words = step.replaceAll("[\\[\\]]", "").split(">| pays | ");
      Settlement.Due due =
          new Settlement.Due(
              account(words[0].charAt(0)),
              account(words[1].charAt(0)),
              money(Integer.parseInt(words[2])));
      long event = debts.size() + payments.size();
      if (step.contains("pays")) {
        payments.add(new PaymentMatcher.LoosePayment(event, due, false));
      } else {
        debts.add(night(event, due, step.startsWith("[")));
      }
    }

    assertThat(PaymentMatcher.take(debts, payments))
        .containsExactlyElementsOf(
            Stream.of(taken.split(" ")).map(each -> money(Integer.parseInt(each))).toList());
  }

  /** Losers pay winners in any order and any parts, and never more than they have lost. */
  @Test
  void noLoserIsAskedForMoreThanTheyStillOwe() {
    for (int seed = 0; seed < 2_000; seed++) {
      Random random = new Random(seed);
      List<PaymentMatcher.Debts> debts = new ArrayList<>();
      List<PaymentMatcher.LoosePayment> payments = new ArrayList<>();
      int[] owes = new int[3];
      int[] asked = new int[3];
      for (int event = 0; event < 12; event++) {
        int loser = random.nextInt(3);
        boolean pays = owes[loser] > 0 && random.nextBoolean();
        int amount = 1 + random.nextInt(pays ? owes[loser] : 6);
        Settlement.Due due =
            new Settlement.Due(account(loser), account(3 + random.nextInt(3)), money(amount));
        owes[loser] += pays ? -amount : amount;
        if (pays) {
          payments.add(new PaymentMatcher.LoosePayment(event, due, false));
        } else {
          debts.add(night(event, due, random.nextBoolean()));
          asked[loser] += debts.get(debts.size() - 1).taken() ? amount : 0;
        }
      }

      List<Money> taken = PaymentMatcher.take(debts, payments);

      for (int index = 0; index < taken.size(); index++) {
        Settlement.Due paid = payments.get(index).paid();
        assertThat(taken.get(index)).as("seed " + seed).isBetween(Money.ZERO, paid.amount());
        asked[(int) paid.from().getLeastSignificantBits()] -=
            taken.get(index).amount().intValueExact();
      }
      for (int loser = 0; loser < 3; loser++) {
        assertThat(asked[loser]).as("seed " + seed).isBetween(0, owes[loser]);
      }
    }
  }

  private static PaymentMatcher.Debts night(long event, Settlement.Due lost, boolean taken) {
    return new PaymentMatcher.Debts(
        event, Map.of(lost.from(), lost.amount().negated(), lost.to(), lost.amount()), taken);
  }

  private static UUID account(int number) {
    return new UUID(0, number);
  }

  private static Money money(int amount) {
    return new Money(BigDecimal.valueOf(amount));
  }
}
