package org.faanbook.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.rules.Points;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoinTest {
  @Test
  void aThousandYenAmongThreeIsWholeYen() {
    assertThat(Coin.usualFor("JPY")).isEqualTo(Coin.WHOLE);
    assertThat(Coin.usualFor("HKD")).isEqualTo(Coin.CENT);
    assertThat(Money.paid("total", "1000").split(3, Coin.WHOLE))
        .extracting(Money::toString)
        .containsExactly("334.00", "333.00", "333.00");
  }

  /** Stored standings are rebuilt with this rounding, so these values hold for good. */
  @ParameterizedTest
  @CsvSource({"CENT, 0.0137, 1.32 -0.22 -0.44 -0.66", "WHOLE, 0.3, 29.00 -5.00 -10.00 -14.00"})
  void theLargestRemaindersTakeWhatRoundingDownLeaves(Coin coin, String stake, String amounts) {
    List<UUID> players = IntStream.range(0, 4).mapToObj(number -> new UUID(0, number)).toList();
    Map<UUID, Points> totals =
        Map.of(
            players.get(0),
            Points.of(96),
            players.get(1),
            Points.of(-16),
            players.get(2),
            Points.of(-32),
            players.get(3),
            Points.of(-48));

    Map<UUID, Money> money = Stake.parse("stake", stake).value(totals, coin);

    assertThat(players.stream().map(player -> money.get(player).toString()))
        .containsExactly(amounts.split(" "));
  }
}
