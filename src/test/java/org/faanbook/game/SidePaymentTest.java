package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DRAW;
import static org.faanbook.game.Given.EVE;
import static org.faanbook.game.Given.HKMA;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.win;

import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;

class SidePaymentTest {
  private static Given chips(Given table, long stack, long... counts) {
    List<Points> chips = LongStream.of(counts).mapToObj(Points::of).toList();
    return table.when(
        game -> game.enterChips(chips, Points.of(stack), Points.ZERO, Expected.ANYTHING));
  }

  @Test
  void itCountsButTakesNoNumberAndLeavesTheDealAlone() {
    Given table = Given.played(win(BO, CAT, 3)).payOnTheSide(6, -2, -2, -2);

    assertThat(table.totals()).isEqualTo("6 30 -34 -2");
    assertThat(table.game().nextNumber()).isEqualTo(2);
    assertThat(table.deals()).isEqualTo("EA EB");
  }

  @Test
  void itIsVoidedOnce() {
    Given table = Given.played().payOnTheSide(6, -2, -2, -2).payOnTheSide(0, 1, -1);
    UUID kong = table.game().sidePayments().get(0).id();

    table.when(game -> game.voidSidePayment(kong, EVE, Expected.ANYTHING));

    assertThat(table.totals()).isEqualTo("0 1 -1 0");
    assertThatThrownBy(() -> table.game().voidSidePayment(kong, EVE, Expected.ANYTHING))
        .hasMessageContaining("already been voided");
  }

  @Test
  void itMustBalanceMoveSomethingAndStayAtTheTable() {
    assertRefused(Fault.UNBALANCED, "points", () -> Given.played().payOnTheSide(6, -2, -2));
    assertRefused(Fault.BAD_VALUE, "points", () -> Given.played().payOnTheSide(0, 0));
    assertRefused(
        Fault.BAD_VALUE,
        "points",
        () -> Given.played().payOnTheSide(2_000_000_000, -2_000_000_000));
    assertRefused(
        Fault.NOT_AT_TABLE, "points", () -> Given.threeUnder(HKMA).payOnTheSide(2, 0, 0, -2));
  }

  @Test
  void somebodyWhoPlayedAndLeftCanStillBePaid() {
    assertThat(Given.played(DRAW).change(ANN, EVE).payOnTheSide(2, -2).totals())
        .isEqualTo("2 -2 0 0");
  }

  @Test
  void correctionsOfHandsLeaveItAlone() {
    Given table = Given.played(win(BO, CAT, 3), DRAW).payOnTheSide(6, -2, -2, -2);

    table.amend(new Correction(1, Change.VOIDED, null, LaterHands.REPLAY));
    table.amend(new SeatSwap(ANN, BO, 1, SeatSwap.LoggedBy.SEAT));

    assertThat(table.totals()).isEqualTo("6 -2 -2 -2");
  }

  @Test
  void paperTotalsTakeItIn() {
    Given table = Given.played().payOnTheSide(6, -2, -2, -2).change(ANN, EVE);

    table.paperTotals(100, -100, 0, 0, 0);

    // Ann keeps her 6 of the chair's 100.
    assertThat(table.totals()).isEqualTo("6 -100 0 0");
    assertThat(table.game().total(EVE)).isEqualTo(Points.of(94));
  }

  @Test
  void aSubstituteFromTheFirstHandDoesNotTakeItOver() {
    Given table = Given.played(win(ANN, BO, 3)).payOnTheSide(2, -2).substitute(ANN, EVE, 1);

    assertThat(table.totals()).isEqualTo("2 -34 0 0");
    assertThat(table.game().players()).contains(ANN, EVE);
  }

  @Test
  void chipCountsAreTotalsLessTheStack() {
    assertThat(
            chips(Given.played(win(BO, CAT, 3)).payOnTheSide(2, -2), 500, 620, 480, 400, 500)
                .totals())
        .isEqualTo("120 -20 -100 0");
    assertThat(chips(Given.threeUnder(HKMA).play(selfDraw(BO, 3)), 100, 0, 330, -30).totals())
        .isEqualTo("-100 230 -130 0");
  }

  @Test
  void missingChipsAreCounted() {
    assertThatThrownBy(() -> chips(Given.played(), 500, 620, 480, 400, 490))
        .hasMessage("The chips add up to 1990, but 4 stacks of 500 make 2000.");
    assertRefused(Fault.BAD_VALUE, "stack", () -> chips(Given.played(), -1, -1, -1, -1, -1));
  }
}
