package org.faanbook.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.game.Given.ANN;
import static org.faanbook.game.Given.BETTER_IN_THE_SOUTH;
import static org.faanbook.game.Given.BO;
import static org.faanbook.game.Given.CAT;
import static org.faanbook.game.Given.DAN;
import static org.faanbook.game.Given.EVE;
import static org.faanbook.game.Given.LEGAL_ONLY_IN_THE_SOUTH;
import static org.faanbook.game.Given.assertRefused;
import static org.faanbook.game.Given.played;
import static org.faanbook.game.Given.selfDraw;
import static org.faanbook.game.Given.win;

import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Putting right who sat where: two players in each other's seats, or a substitute. */
class SeatChangesTest {
  /** Bo pays Ann 32, and then wins 64 from Dan with the help of his south seat. */
  private final Given table = played(win(ANN, BO, 3), win(BO, DAN, BETTER_IN_THE_SOUTH));

  @Test
  void resultsLoggedBySeatGoToWhoeverReallySatThere() {
    table.amend(new SeatSwap(BO, CAT, 1, SeatSwap.LoggedBy.SEAT));

    assertThat(table.totals()).isEqualTo("32 0 32 -64");
    assertThat(table.game().chairs()).containsExactly(ANN, CAT, BO, DAN);
  }

  @Test
  void resultsLoggedByNameStayWithTheirPlayersAndAreScoredWithTheRightWinds() {
    table.amend(new SeatSwap(BO, CAT, 1, SeatSwap.LoggedBy.NAME));

    assertThat(table.totals()).isEqualTo("32 0 0 -32");
    assertThat(table.nextDealer()).isEqualTo(CAT);
  }

  @Test
  void handsBeforeASwapStayAsTheyWere() {
    table.amend(new SeatSwap(BO, CAT, 2, SeatSwap.LoggedBy.SEAT));

    assertThat(table.totals()).isEqualTo("32 -32 64 -64");
  }

  @Test
  void aSwapIsRefusedIfAWinWouldFallBelowTheMinimum() {
    Given narrowWin = played(selfDraw(BO, LEGAL_ONLY_IN_THE_SOUTH));

    assertRefused(
        Fault.BELOW_MINIMUM,
        "loggedBy",
        () -> narrowWin.amend(new SeatSwap(BO, CAT, 1, SeatSwap.LoggedBy.NAME)));
  }

  @Test
  void aSwapNeedsTwoPlayersWhoSatAtTheTable() {
    assertRefused(
        Fault.BAD_VALUE,
        "second",
        () -> table.amend(new SeatSwap(BO, BO, 1, SeatSwap.LoggedBy.SEAT)));
    assertRefused(
        Fault.NOT_AT_TABLE,
        "fromHand",
        () -> table.amend(new SeatSwap(BO, EVE, 1, SeatSwap.LoggedBy.SEAT)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # Eve played from hand | Bo has | Eve has
      1                      |   0    |  32
      2                      | -32    |  64
      3                      |  32    |   0
      """)
  void aSubstituteAndTheLeaverEachKeepThePointsOfTheirOwnHands(int fromHand, int bo, int eve) {
    table.substitute(BO, EVE, fromHand);

    assertThat(table.totals()).isEqualTo("32 " + bo + " 0 -64");
    assertThat(table.game().total(EVE)).isEqualTo(Points.of(eve));
    assertThat(table.game().chairs()).containsExactly(ANN, EVE, CAT, DAN);
  }

  @Test
  void somebodyReplacedFromTheFirstHandNeverSatThere() {
    table.substitute(BO, EVE, 1);

    assertThat(table.game().players()).containsExactlyInAnyOrder(ANN, EVE, CAT, DAN);
  }

  @Test
  void aSubstituteStartsNoLaterThanTheNextHand() {
    assertRefused(Fault.BAD_VALUE, "fromHand", () -> table.substitute(BO, EVE, 4));
  }
}
