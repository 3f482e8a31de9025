package org.faanbook.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.junit.jupiter.api.Test;

/** Who is seated in a round, who has a bye, and who makes a cut. */
class LineupTest {
  private static final DrawTerms RANDOM = DrawTerms.plain(Seating.RANDOM);
  private static final DrawTerms MEND = DrawTerms.plain(Seating.MEND);

  /** The order after one round is A, B, C, E, F, G, H, D. */
  private final Hall afterOneRound =
      Hall.of("ABCDEFGH").round("ABCD 100 80 60 -240", "EFGH 30 10 -15 -25");

  @Test
  void onlyThoseWhoAreCheckedInAreSeated() {
    Hall hall = Hall.of("ABCDE").withdraw("B").enter("F", Entrant.EntrantStatus.REGISTERED, false);

    Draw draw = draw(hall, RANDOM);

    assertThat(draw.round()).isEqualTo(1);
    assertThat(tables(draw)).containsExactly("ACDE");
    assertThat(draw.byes()).isEmpty();
  }

  @Test
  void threePlayersNeedAFiller() {
    assertRefused(Fault.TOO_FEW_WAITING, Hall.of("ABC"), RANDOM);
    assertThat(tables(draw(Hall.of("ABC").fillers("Z"), RANDOM))).containsExactly("ABCZ");
  }

  @Test
  void fillersSitOnlyIfThereAreEnoughOfThemToFillTheTables() {
    Draw oneShort = draw(Hall.of("ABCDEF").fillers("Z"), RANDOM);
    assertThat(Hall.letters(oneShort.seated())).hasSize(4).doesNotContain("Z");
    assertThat(oneShort.byes()).hasSize(2);

    Draw filled = draw(Hall.of("ABCDEF").fillers("YZ"), RANDOM);
    assertThat(sorted(filled.seated())).isEqualTo("ABCDEFYZ");
    assertThat(filled.byes()).isEmpty();
  }

  @Test
  void theDirectorMayAskForByesOrForFillers() {
    DrawTerms byes =
        new DrawTerms(Seating.RANDOM, DrawTerms.OddPlayers.BYES, null, null, null, null);
    DrawTerms fillers =
        new DrawTerms(Seating.RANDOM, DrawTerms.OddPlayers.FILLERS, null, null, null, null);

    assertThat(draw(Hall.of("ABCDEF").fillers("YZ"), byes).byes()).hasSize(2);
    assertThat(new Lineup(Hall.of("ABCDE").fillers("Z").proceedings(), fillers).fillersShort())
        .isEqualTo(2);
  }

  @Test
  void nobodyGetsASecondByeBeforeAllHaveHadOne() {
    Hall hall = Hall.of("ABCDE");
    Stream.of("BCDE", "ACDE", "ABDE", "ABCE").forEach(table -> hall.round(table + " 3 1 -1 -3"));

    assertThat(Hall.letters(draw(hall, RANDOM).byes())).isEqualTo("E");
  }

  @Test
  void theSameHistoryGivesTheSameDraw() {
    assertThat(draw(Hall.of("ABCDEFGHIJKLM"), RANDOM))
        .isEqualTo(draw(Hall.of("ABCDEFGHIJKLM"), RANDOM));
  }

  @Test
  void aCutToTheTopFourGoesByTheStandingsAndCarriesEverything() {
    Draw draw = draw(afterOneRound, top(4));

    assertThat(tables(draw)).containsExactly("ABCE");
    assertThat(draw.byes()).isEmpty();
    assertThat(draw.cut().carry()).isEqualTo(100);
    assertThat(draw.cut().byLots()).isFalse();
  }

  @Test
  void aCutToTheBestTwoOfEachTableGoesByThePlacesThere() {
    Draw draw = draw(afterOneRound, new DrawTerms(Seating.KNOCK_OUT, null, null, 2, null, null));

    assertThat(tables(draw)).containsExactly("ABEF");
    assertThat(draw.cut().carry()).isZero();
  }

  @Test
  void theBestOfTheRestJoinTheWinnersToFillATable() {
    Draw draw = draw(afterOneRound, new DrawTerms(Seating.KNOCK_OUT, null, null, 1, null, null));

    assertThat(tables(draw)).containsExactly("ABCE");
  }

  @Test
  void aPenaltyCountsTowardsTheCut() {
    afterOneRound.penalise("E", 30, "FGH");

    assertThat(tables(draw(afterOneRound, top(4)))).containsExactly("ABCF");
  }

  @Test
  void theNextBestTakesThePlaceOfSomebodyWhoWithdrewBeforeTheCut() {
    assertThat(tables(draw(afterOneRound.withdraw("A"), top(4)))).containsExactly("BCEF");
  }

  @Test
  void aCutSaysWhenItsLastPlaceWentByChance() {
    Hall hall = Hall.of("ABCDEFGH").round("ABCD 100 80 10 -190", "EFGH 30 10 -15 -25");

    Draw draw = draw(hall, top(4));

    assertThat(tables(draw)).singleElement().isIn("ABCE", "ABEF");
    assertThat(draw.cut().byLots()).isTrue();
  }

  @Test
  void thoseWhoMissedACutAreNotSeatedAgain() {
    afterOneRound.roundAfterCut("ABCE", 100, "ABCE -300 100 100 100");

    assertThat(tables(draw(afterOneRound, RANDOM))).containsExactly("ABCE");
  }

  @Test
  void aCutFillsWholeTablesAndWaitsForEveryGame() {
    assertRefused(Fault.BAD_VALUE, afterOneRound, top(6));
    assertRefused(Fault.BAD_VALUE, afterOneRound, top(12));
    assertRefused(Fault.OUT_OF_TURN, Hall.of("ABCD").round("ABCD 32 -32 0 0 ..."), top(4));
  }

  @Test
  void aRoundCanBeDrawnAgainUntilATableStarts() {
    DrawTerms again = new DrawTerms(Seating.RANDOM, null, null, null, null, true);

    assertThat(draw(Hall.of("ABCDEFGH").round("ABCD", "EFGH"), again).round()).isEqualTo(1);
    assertRefused(
        Fault.OUT_OF_TURN, Hall.of("ABCDEFGH").round("ABCD 32 -32 0 0 ...", "EFGH"), again);
  }

  @Test
  void mendingGivesALeaversChairToThePlayerWithAByeAndMovesNobodyElse() {
    Hall hall = Hall.of("ABCDEFGHI").round("ABCD", "EFGH").withdraw("F");

    Draw draw = draw(hall, MEND);

    assertThat(draw.tables())
        .map(table -> Hall.letters(table.seats()))
        .containsExactly("ABCD", "EIGH");
    assertThat(draw.byes()).isEmpty();
  }

  @Test
  void mendingLeavesATableThatHasStartedAlone() {
    Hall hall = Hall.of("ABCDEFGH").round("ABCD 32 -32 0 0 ...", "EFGH").withdraw("F");

    Draw draw = draw(hall, MEND);

    assertThat(draw.tables()).map(table -> Hall.letters(table.seats())).containsExactly("ABCD");
    assertThat(sorted(draw.byes())).isEqualTo("EGH");
  }

  private static DrawTerms top(int players) {
    return new DrawTerms(Seating.SWISS, null, players, null, null, null);
  }

  private static Draw draw(Hall hall, DrawTerms terms) {
    return new Lineup(hall.proceedings(), terms).draw();
  }

  /** Who shares each table, whatever their winds. */
  private static List<String> tables(Draw draw) {
    return draw.tables().stream().map(table -> sorted(table.seats())).toList();
  }

  private static String sorted(List<UUID> players) {
    return Hall.letters(players.stream().sorted().toList());
  }

  private static void assertRefused(Fault fault, Hall hall, DrawTerms terms) {
    assertThatExceptionOfType(Refusal.class)
        .isThrownBy(() -> draw(hall, terms))
        .extracting(Refusal::fault)
        .isEqualTo(fault);
  }
}
