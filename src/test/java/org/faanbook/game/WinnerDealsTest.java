package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BETTER_IN_THE_SOUTH;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.win;

import java.util.List;
import org.faanbook.rules.Custom;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;

class WinnerDealsTest {
  private static Rules winnerDeals(int winds) {
    return hkma(winds, Custom.MULTIPLE_WINNERS).withDealerStays(DealerStays.WINNER_DEALS);
  }

  @Test
  void theWinnerDealsAndWithoutOneTheDealerStays() {
    Given table =
        Given.under(winnerDeals(4))
            .play(
                win(CAT, BO, 3), DRAW, new Entry.FalseWin(CAT), selfDraw(CAT, 3), selfDraw(BO, 3));

    assertThat(table.deals()).isEqualTo("EA EC EC EC EC EB");
  }

  @Test
  void ofSeveralWinnersTheDealerStaysOrTheNextAfterTheDiscarderDeals() {
    Entry boAndDanOffCat = new Entry.MultipleWin(List.of(win(BO, CAT, 3), win(DAN, CAT, 3)));
    Entry boAndDanOffAnn = new Entry.MultipleWin(List.of(win(BO, ANN, 3), win(DAN, ANN, 3)));

    assertThat(Given.under(winnerDeals(4)).play(boAndDanOffCat, boAndDanOffAnn).deals())
        .isEqualTo("EA ED ED");
  }

  @Test
  void aWindLastsFourDealersWhoeverTheyAre() {
    Given table = Given.under(winnerDeals(2));
    for (int turn = 0; turn < 4; turn++) {
      table.play(selfDraw(DAN, 3), selfDraw(BO, 3));
    }

    assertThat(table.deals()).isEqualTo("EA ED EB ED SB SD SB SD over");
  }

  @Test
  void atATableOfThreeItLastsThree() {
    Given table =
        Given.threeUnder(winnerDeals(1))
            .play(selfDraw(CAT, 3), DRAW, selfDraw(BO, 3), selfDraw(CAT, 3));

    assertThat(table.deals()).isEqualTo("EA EC EC EB over");
  }

  @Test
  void anotherWinnerChangesWhoDealtTheNextHand() {
    Given table =
        Given.under(winnerDeals(4)).play(win(CAT, BO, 3), win(ANN, BO, BETTER_IN_THE_SOUTH));
    Entry danWon = win(DAN, BO, 3);

    assertRefused(
        Fault.CHANGES_LATER_HANDS,
        "laterHands",
        () -> table.amend(new Correction(1, Change.REPLACED, danWon, null)));
    table.amend(new Correction(1, Change.REPLACED, danWon, LaterHands.REPLAY));

    // With Dan dealing, Ann was south, and her hand is four faan.
    assertThat(table.deals()).isEqualTo("EA ED EA");
    assertThat(table.totals()).isEqualTo("64 -96 0 32");
  }

  @Test
  void aReplayCountsTheDealersBeforeTheCorrection() {
    Given table =
        Given.under(winnerDeals(4))
            .play(selfDraw(BO, 3), selfDraw(CAT, 3), DRAW, selfDraw(BO, 3), DRAW);

    table.amend(new Correction(3, Change.REPLACED, selfDraw(DAN, 3), LaterHands.REPLAY));

    assertThat(table.deals()).isEqualTo("EA EB EC ED SB SB");
  }

  @Test
  void aDropInGameGoesOnWithTheWinner() {
    Given table = Given.dropInUnder(winnerDeals(1));
    for (int turn = 0; turn < 3; turn++) {
      table.play(selfDraw(DAN, 3), selfDraw(BO, 3));
    }

    assertThat(table.deals()).isEqualTo("EA ED EB ED EB ED EB");
  }
}
