package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BETTER_IN_THE_SOUTH;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.LEGAL_ONLY_IN_THE_SOUTH;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.hkma;
import static org.faanbook.game.Given.played;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.under;
import static org.faanbook.game.Given.win;

import java.util.UUID;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;

/** Correcting a hand, and what becomes of the hands after it. */
class ReplayTest {
  /** Ann wins and deals again, so Bo is still south and his south pung makes a fourth faan. */
  private final Given table = played(win(ANN, DAN, 3), win(BO, CAT, BETTER_IN_THE_SOUTH));

  @Test
  void aCorrectionThatLeavesTheDealAloneAsksNothing() {
    UUID hand = table.game().hands().get(0).id();

    table.amend(replace(1, win(ANN, DAN, 5), null));

    assertThat(table.totals()).isEqualTo("96 64 -64 -96");
    assertThat(table.game().hands().get(0).id()).isEqualTo(hand);
  }

  @Test
  void aCorrectionOfTheLastHandAsksNothingAndMovesTheNextDeal() {
    table.amend(replace(2, win(ANN, CAT, 3), null));

    assertThat(table.totals()).isEqualTo("64 0 -32 -32");
    assertThat(table.nextDealer()).isEqualTo(ANN);
  }

  @Test
  void aCorrectionThatMovesTheDealShowsTheDifferenceAndAsks() {
    Replay.Stopped question = stopped(table, replace(1, win(DAN, ANN, 3), null));

    assertThat(question.fault()).isEqualTo(Fault.CHANGES_LATER_HANDS);
    assertThat(question.differences())
        .extracting(
            Replay.Difference::number,
            each -> each.recorded().faanOf(BO),
            each -> each.replayed().faanOf(BO))
        .containsExactly(tuple(2, 4, 3));
  }

  @Test
  void keptHandsStayAsTheyWerePlayed() {
    table.amend(replace(1, win(DAN, ANN, 3), LaterHands.KEEP));

    assertThat(table.dealers()).containsExactly(ANN, ANN);
    assertThat(table.totals()).isEqualTo("-32 64 -64 32");
  }

  @Test
  void replayedHandsGetNewWindsAndPrices() {
    table.amend(replace(1, win(DAN, ANN, 3), LaterHands.REPLAY));

    assertThat(table.dealers()).containsExactly(ANN, BO);
    assertThat(table.totals()).isEqualTo("-32 32 -32 32");
    assertThat(table.nextDealer()).isEqualTo(BO);
  }

  @Test
  void aVoidedHandPaysNothingAndTheNextTakesItsNumber() {
    table.amend(new Correction(1, Change.VOIDED, null, null));

    assertThat(table.totals()).isEqualTo("0 64 -64 0");
    assertThat(table.game().nextNumber()).isEqualTo(2);
  }

  @Test
  void aForgottenDrawPassesTheDealForTheHandsAfterIt() {
    table.amend(new Correction(2, Change.INSERTED, DRAW, LaterHands.REPLAY));

    assertThat(table.dealers()).containsExactly(ANN, ANN, BO);
    assertThat(table.totals()).isEqualTo("32 32 -32 -32");
  }

  @Test
  void aForgottenLastHandCanBeAddedToAFinishedGame() {
    table.finish().amend(new Correction(3, Change.INSERTED, win(DAN, ANN, 3), null));

    assertThat(table.totals()).isEqualTo("0 64 -64 0");
    assertThat(table.game().next()).isEmpty();
  }

  @Test
  void aReplayIsRefusedIfAWinWouldFallBelowTheMinimum() {
    Given narrowWin = played(win(ANN, DAN, 3), selfDraw(BO, LEGAL_ONLY_IN_THE_SOUTH));

    Replay.Stopped refusal = stopped(narrowWin, replace(1, DRAW, LaterHands.REPLAY));

    assertThat(refusal.fault()).isEqualTo(Fault.BELOW_MINIMUM);
    assertThat(refusal.differences()).extracting(Replay.Difference::number).containsExactly(2);
  }

  @Test
  void aReplayIsRefusedIfTheGameWouldHaveEndedBeforeAHand() {
    Given oneWind = under(hkma(1)).play(win(ANN, DAN, 3), DRAW, DRAW, DRAW, DRAW);

    Replay.Stopped refusal = stopped(oneWind, replace(1, DRAW, LaterHands.REPLAY));

    assertThat(refusal.fault()).isEqualTo(Fault.PAST_THE_END);
    assertThat(refusal.differences())
        .filteredOn(each -> each.replayed() == null)
        .extracting(Replay.Difference::number)
        .containsExactly(5);
  }

  @Test
  void aReplayStopsAtADealThatWasSetByHand() {
    table.when(game -> game.setDeal(Wind.SOUTH, DAN, Expected.ANYTHING)).play(DRAW);

    table.amend(replace(1, DRAW, LaterHands.REPLAY));

    assertThat(table.dealers()).containsExactly(ANN, BO, DAN);
  }

  @Test
  void undoingAHandKeepsTheDealThatWasSetForIt() {
    table.when(game -> game.setDeal(Wind.SOUTH, DAN, Expected.ANYTHING)).play(DRAW);

    table.amend(new Correction(3, Change.VOIDED, null, null));

    assertThat(table.game().next()).contains(new Deal(Wind.SOUTH, 3));
  }

  @Test
  void aCorrectionNeedsAHandThatStandsAndALegalReplacement() {
    assertRefused(Fault.NOT_FOUND, "", () -> table.amend(replace(3, DRAW, null)));
    assertRefused(
        Fault.BELOW_MINIMUM,
        "replacement.faan",
        () -> table.amend(replace(1, win(ANN, DAN, 2), null)));
  }

  private static Correction replace(int number, Entry entry, LaterHands laterHands) {
    return new Correction(number, Change.REPLACED, entry, laterHands);
  }

  private static Replay.Stopped stopped(Given table, Correction correction) {
    return assertThatExceptionOfType(Replay.Stopped.class)
        .isThrownBy(() -> table.amend(correction))
        .actual();
  }
}
