package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.EVE;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.played;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.under;
import static org.faanbook.game.Given.win;

import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;

/** How a game goes from its first deal to its last. Totals are Ann's, Bo's, Cat's and Dan's. */
class GameRulesTest {
  @Test
  void aGameNeedsFourDifferentPlayers() {
    UUID id = UUID.randomUUID();
    assertRefused(Fault.BAD_VALUE, "seats", () -> Game.start(id, id, List.of(ANN, BO, CAT)));
    assertRefused(Fault.BAD_VALUE, "seats", () -> Game.start(id, id, List.of(ANN, BO, CAT, ANN)));
  }

  @Test
  void eastDealsFirstAndStaysOnlyAfterWinning() {
    Given table = played(win(ANN, BO, 3), selfDraw(CAT, 4), DRAW, new Entry.FalseWin(DAN));

    assertThat(table.dealers()).containsExactly(ANN, ANN, BO, CAT);
    assertThat(table.nextDealer()).isEqualTo(DAN);
    assertThat(table.totals()).isEqualTo("128 64 224 -416");
  }

  @Test
  void theRoundWindMovesOnWhenTheDealComesBackToTheFirstDealer() {
    Given table = played(DRAW, DRAW, DRAW);
    assertThat(table.game().next()).contains(new Deal(Wind.EAST, 3));

    table.play(DRAW);
    assertThat(table.game().next()).contains(new Deal(Wind.SOUTH, 0));
  }

  @Test
  void fourWindsAreSixteenHandsWhenTheDealerNeverStays() {
    Given table = under(HKMA.withDealerStays(DealerStays.NEVER));

    IntStream.range(0, 16).forEach(hand -> table.play(win(ANN, BO, 3)));

    assertThat(table.totals()).isEqualTo("512 -512 0 0");
    assertRefused(Fault.GAME_OVER, "", () -> table.play(DRAW));
  }

  @Test
  void theLastDealerKeepsTheGameGoingByWinning() {
    Given table = under(hkma(1)).play(DRAW, DRAW, DRAW, win(DAN, ANN, 3));
    assertThat(table.nextDealer()).isEqualTo(DAN);

    table.play(DRAW);
    assertThat(table.game().next()).isEmpty();
  }

  @Test
  void aFinishedGameTakesNoHandUntilItIsResumed() {
    Given table = played(DRAW).finish();
    assertRefused(Fault.GAME_OVER, "", () -> table.play(DRAW));

    table.when(Game::resume).play(DRAW);
    assertThat(table.dealers()).containsExactly(ANN, BO);
  }

  @Test
  void twoPhonesCannotLogOneHandTwice() {
    Game game = played(win(BO, CAT, 3)).game();

    assertRefused(
        Fault.STALE_GAME,
        "number",
        () -> game.record(UUID.randomUUID(), win(BO, CAT, 3), new Expected(1, null)));
  }

  @Test
  void theVersionCatchesAChangeThatLeftTheNumberAsItWas() {
    Given table = played(DRAW);
    Expected seen = new Expected(2, table.game().version());

    table.amend(new Correction(1, Change.VOIDED, null, null)).play(win(BO, CAT, 3));

    assertThat(table.game().version()).isEqualTo(seen.version() + 2);
    assertRefused(
        Fault.STALE_GAME, "version", () -> table.game().record(UUID.randomUUID(), DRAW, seen));
  }

  @Test
  void playGoesOnFromADealThatWasSetByHand() {
    Given table = played(DRAW);

    table.when(game -> game.setDeal(Wind.WEST, DAN, Expected.ANYTHING)).play(DRAW);

    assertThat(table.dealers()).containsExactly(ANN, DAN);
    assertThat(table.game().next()).contains(new Deal(Wind.NORTH, 0));
  }

  @Test
  void theDealCannotBeSetToARoundThatTheGameDoesNotHave() {
    Game twoWinds = under(hkma(2)).game();
    assertRefused(
        Fault.BAD_VALUE, "roundWind", () -> twoWinds.setDeal(Wind.WEST, ANN, Expected.ANYTHING));
  }

  @Test
  void whoeverTakesAChairTakesItsDealButNotItsPoints() {
    Given table = played(win(BO, CAT, 3));

    table.when(game -> game.takeChair(BO, EVE, Expected.ANYTHING)).play(win(EVE, ANN, 4));

    assertThat(table.dealers()).containsExactly(ANN, EVE);
    assertThat(table.totals()).isEqualTo("-64 32 -32 0");
    assertThat(table.game().total(EVE)).isEqualTo(Points.of(64));
    assertRefused(Fault.NOT_AT_TABLE, "winner", () -> table.play(win(BO, ANN, 3)));
  }

  @Test
  void nobodyTakesASecondChair() {
    assertRefused(
        Fault.BAD_VALUE, "taking", () -> played().game().takeChair(BO, CAT, Expected.ANYTHING));
  }
}
