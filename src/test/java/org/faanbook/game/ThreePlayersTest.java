package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BETTER_IN_THE_SOUTH;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.EVE;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.win;

import java.util.List;
import java.util.UUID;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Score;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;

class ThreePlayersTest {
  private static final List<UUID> THREE = List.of(ANN, BO, CAT);

  private static String paid(Rules rules, Entry hand) {
    return Given.threeUnder(rules).play(hand).totals();
  }

  @Test
  void theAbsentNorthPaysNothing() {
    assertThat(paid(HKMA, selfDraw(BO, 3))).isEqualTo("-16 32 -16 0");
    assertThat(paid(HKMA, win(BO, CAT, 3))).isEqualTo("0 32 -32 0");
    // Under half payment the discarder pays two units of 8, and the one other player pays one.
    assertThat(paid(Preset.named("san-francisco").rules(), win(BO, CAT, 3)))
        .isEqualTo("-8 24 -16 0");
  }

  @Test
  void whoeverPaysForEverybodyPaysForTwo() {
    assertThat(paid(HKMA, new Entry.Win(BO, null, ANN, new Claim.Counted(3, false))))
        .isEqualTo("-32 32 0 0");
    assertThat(paid(HKMA, win(BO, CAT, new Claim.Counted(3, true)))).isEqualTo("0 32 -32 0");
  }

  @Test
  void aFalseWinPaysTheOtherTwo() {
    assertThat(paid(HKMA, new Entry.FalseWin(CAT))).isEqualTo("128 128 -256 0");
  }

  @Test
  void twoCanWinOnOneDiscard() {
    Entry both = new Entry.MultipleWin(List.of(win(ANN, BO, 3), win(CAT, BO, 4)));
    assertThat(paid(hkma(4, Custom.MULTIPLE_WINNERS), both)).isEqualTo("32 -96 64 0");
  }

  @Test
  void aWindIsThreeDeals() {
    assertThat(Given.threeUnder(hkma(2)).play(DRAW, DRAW, DRAW, DRAW, DRAW, DRAW).deals())
        .isEqualTo("EA EB EC SA SB SC over");
  }

  @Test
  void whenWestDealsTheFirstDealerIsSouth() {
    Given table = Given.threeUnder(HKMA).play(DRAW, DRAW, win(ANN, BO, BETTER_IN_THE_SOUTH));

    PlayedHand hand = table.game().hands().get(2);
    assertThat(hand.seats().stream().map(hand::playerAt)).containsExactly(CAT, ANN, BO);
    assertThat(table.totals()).isEqualTo("64 -64 0 0");
  }

  @Test
  void aReplayCountsInThrees() {
    Given table = Given.threeUnder(HKMA).play(DRAW, DRAW, win(ANN, BO, BETTER_IN_THE_SOUTH));

    table.amend(new Correction(1, Change.INSERTED, DRAW, LaterHands.REPLAY));

    // Ann now deals the south round's first hand: she loses the seat wind, and gains the round's.
    assertThat(table.deals()).isEqualTo("EA EB EC SA SA");
    assertThat(table.game().hands().get(3).scores().get(0).patterns())
        .extracting(Score.Award::pattern)
        .containsExactlyInAnyOrder(Pattern.HALF_FLUSH, Pattern.ROUND_WIND);
  }

  @Test
  void seatsCanBeSwapped() {
    Given table = Given.threeUnder(HKMA).play(selfDraw(BO, 3));

    table.amend(new SeatSwap(BO, CAT, 1, SeatSwap.LoggedBy.SEAT));

    assertThat(table.totals()).isEqualTo("-16 -16 32 0");
    assertThat(table.game().chairs()).containsExactly(ANN, CAT, BO);
  }

  @Test
  void aTableHasThreeOrFourDifferentPlayers() {
    for (List<UUID> seats :
        List.of(List.of(ANN, BO), List.of(ANN, BO, ANN), List.of(ANN, BO, CAT, DAN, EVE))) {
      assertRefused(Fault.BAD_VALUE, "seats", () -> Game.startOnNight(EVE, EVE, seats, false));
    }
    assertRefused(Fault.BAD_VALUE, "seats", () -> Game.start(EVE, EVE, THREE));
  }
}
