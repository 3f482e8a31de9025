package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CLUB;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.played;
import static org.faanbook.game.Given.win;

import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;

/** A game that was scored on paper, wholly or in part. */
class PaperTest {
  @Test
  void totalsFromPaperEndTheGame() {
    Given table = played().paperTotals(96, -16, -32, -48, 0);

    assertThat(table.totals()).isEqualTo("96 -16 -32 -48");
    assertThat(table.game().next()).isEmpty();
  }

  @Test
  void theTotalsIncludeAnyHandsThatWereLogged() {
    Given table = played(win(BO, ANN, 5)).paperTotals(96, -16, -32, -48, 0);

    assertThat(table.totals()).isEqualTo("96 -16 -32 -48");
  }

  @Test
  void totalsThatAreEnteredAgainReplaceTheFirst() {
    Given table = played().paperTotals(96, -16, -32, -48, 0).paperTotals(-16, 96, -32, -48, 0);

    assertThat(table.totals()).isEqualTo("-16 96 -32 -48");
  }

  @Test
  void totalsMustSumToZero() {
    assertRefused(Fault.UNBALANCED, "", () -> played().paperTotals(96, -16, -32, -47, 0));
  }

  @Test
  void theClubMayReceiveAPenaltyButNeverPaysOne() {
    Given table = played().paperTotals(32, -32, -50, 0, 50);

    assertThat(table.totals()).isEqualTo("32 -32 -50 0");
    assertThat(table.game().total(CLUB)).isEqualTo(Points.of(50));
    assertRefused(Fault.BAD_VALUE, "club", () -> played().paperTotals(50, 0, 0, 0, -50));
  }

  @Test
  void resumingDropsTheTotalsAndKeepsTheLoggedHands() {
    Given table = played(win(BO, ANN, 5)).paperTotals(96, -16, -32, -48, 0);

    table.when(Game::resume);

    assertThat(table.totals()).isEqualTo("-96 96 0 0");
    assertThat(table.nextDealer()).isEqualTo(BO);
  }

  @Test
  void aLeaverKeepsTheirOwnPointsAndTheSubstituteTheRestOfTheChairsTotal() {
    Game game =
        played(win(ANN, BO, 3))
            .substitute(ANN, Given.EVE, 2)
            .paperTotals(96, -16, -32, -48, 0)
            .game();

    Paper shared = game.paper().sharedWith(ANN, Points.of(120), Given.EVE, game.hands());

    // Ann's logged hand gave her 32 of her 120.
    assertThat(shared.net(ANN)).isEqualTo(Points.of(88));
    assertThat(shared.net(Given.EVE)).isEqualTo(Points.of(-24));
    assertThat(shared.net(BO)).isEqualTo(Points.of(16));
  }
}
