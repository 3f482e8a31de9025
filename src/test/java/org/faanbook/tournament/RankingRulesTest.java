package org.faanbook.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is placed where. A row of the standings reads rank, player and score. */
class RankingRulesTest {
  private final Hall twoRounds =
      Hall.of("ABCD").round("ABCD 200 -20 -80 -100").round("ABCD -60 50 20 -10");

  @Test
  void playersAreRankedByTheirPointsOverAllRounds() {
    assertThat(points(twoRounds)).containsExactly("1 A 140", "2 B 30", "3 C -60", "4 D -110");
  }

  @Test
  void theStandingsAfterARoundLeaveOutTheLaterOnes() {
    assertThat(Ranking.after(1, twoRounds.proceedings(), Comparator.naturalOrder()))
        .map(each -> row(each, each.points()))
        .containsExactly("1 A 200", "2 B -20", "3 C -80", "4 D -100");
  }

  @Test
  void tablePointsAreFourTwoOneAndNone() {
    assertThat(tablePoints(twoRounds)).containsExactly("1 B 6", "2 A 4", "3 C 3", "4 D 1");
  }

  @Test
  void levelPlayersShareARankAndTheNextIsSkipped() {
    Hall hall = Hall.of("ABCD").round("ABCD 64 0 0 -64");

    assertThat(points(hall)).containsExactly("1 A 64", "2 B 0", "2 C 0", "4 D -64");
    assertThat(ranking(hall)).map(Placing::shared).containsExactly(false, true, true, false);
  }

  @Test
  void thoseWhoTieAtATableShareItsTablePointsExactly() {
    Hall hall = Hall.of("ABCD").round("ABCD 16 16 16 -48");
    assertThat(tablePoints(hall)).containsExactly("1 A 2.33", "1 B 2.33", "1 C 2.33", "4 D 0");

    hall.round("ABCD 16 16 16 -48").round("ABCD 16 16 16 -48");
    assertThat(tablePoints(hall)).containsExactly("1 A 7", "1 B 7", "1 C 7", "4 D 0");
  }

  @Test
  void aByeIsWorthNoPointsAndTheMeanOfTheTablePoints() {
    Hall hall = Hall.of("ABCDE").round("ABCD 96 -16 -32 -48").round("EBCD 30 10 -15 -25");

    assertThat(points(hall)).startsWith("1 A 96", "2 E 30");
    assertThat(tablePoints(hall)).startsWith("1 A 5.75", "1 E 5.75");
  }

  @Test
  void aFillerTakesNoPlaceAtTheTableOrInTheStandings() {
    Hall hall = Hall.of("ABC").fillers("Z").round("ZABC 96 -16 -32 -48");

    assertThat(tablePoints(hall)).containsExactly("1 A 4", "2 B 2", "3 C 1");
  }

  @Test
  void somebodyWhoWithdrawsKeepsTheirResults() {
    assertThat(points(twoRounds.withdraw("B"))).contains("2 B 30");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # tie-break     | puts first | because
      TABLE_POINTS    | A          | 4 + 4 + 0 beats 4 + 1 + 1
      MOST_FIRSTS     | A          | two beat one
      BEST_ROUND      | B          | 100 beats 50
      MOST_WINS       | B          | three beat two
      MOST_SELF_DRAWS | A          | two beat none
      FEWEST_DEAL_INS | B          | one beats four
      """)
  void aTieBreakPartsPlayersWhoAreLevelAndIsNamed(Measure tieBreak, String first, String because) {
    Placing leader = ranking(levelOnForty().rankedBy(Measure.POINTS, tieBreak)).get(0);

    assertThat(Hall.letter(leader.player())).as(because).isEqualTo(first);
    assertThat(leader.shared()).isFalse();
    assertThat(leader.aheadOn()).isEqualTo(tieBreak);
  }

  @Test
  void tieBreaksApplyInTheOrderListed() {
    assertThat(
            points(
                levelOnForty().rankedBy(Measure.POINTS, Measure.BEST_ROUND, Measure.MOST_FIRSTS)))
        .startsWith("1 B 40", "2 A 40");
    assertThat(
            points(
                levelOnForty().rankedBy(Measure.POINTS, Measure.MOST_FIRSTS, Measure.BEST_ROUND)))
        .startsWith("1 A 40", "2 B 40");
  }

  @Test
  void lotsPartNobodyUntilTheyAreDrawn() {
    Hall hall = levelOnForty().rankedBy(Measure.POINTS, Measure.LOTS);
    assertThat(points(hall)).startsWith("1 A 40", "1 B 40");

    hall.drawLots("DBCA");
    assertThat(points(hall)).startsWith("1 B 40", "2 A 40");
  }

  @Test
  void aPenaltyMovesPointsAndPlacesAtTheTableUntilItIsCancelled() {
    Hall hall = Hall.of("ABCD").round("ABCD 40 20 -20 -40").penalise("A", 30, "BCD");
    assertThat(points(hall)).containsExactly("1 B 30", "2 A 10", "3 C -10", "4 D -30");
    assertThat(tablePoints(hall)).startsWith("1 B 4", "2 A 2");

    hall.cancelPenalty();
    assertThat(tablePoints(hall)).startsWith("1 A 4", "2 B 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # carry | first   | second | third   | fourth
      100     | 1 A 110 | 2 E 80 | 3 F 50  | 4 B -40
      50      | 1 A 60  | 2 E 50 | 3 F 40  | 4 B -50
      0       | 1 F 30  | 2 E 20 | 3 A 10  | 4 B -60
      """)
  void finalistsCarryPartOfTheirScoreAndRankAboveEveryoneElse(
      int carry, String first, String second, String third, String fourth) {
    Hall hall = Hall.of("ABCDEFGH").round("ABCD 100 20 -10 -110", "EFGH 60 20 -30 -50");

    hall.roundAfterCut("ABEF", carry, "ABEF 10 -60 20 30");

    assertThat(points(hall))
        .containsExactly(first, second, third, fourth, "5 C -10", "6 G -30", "7 H -50", "8 D -110");
  }

  /** A and B both have 40 points, A from two first places and B from one big win. */
  private static Hall levelOnForty() {
    return Hall.of("ABCD")
        .round("ABCD 50 -30 20 -40")
        .round("ABCD 50 -30 -40 20")
        .round("ABCD -60 100 -25 -15")
        .tally("A", 2, 2, 4)
        .tally("B", 3, 0, 1);
  }

  private static List<String> points(Hall hall) {
    return ranking(hall).stream().map(each -> row(each, each.points())).toList();
  }

  /** Changes the tournament to rank by table points, and gives those standings. */
  private static List<String> tablePoints(Hall hall) {
    return ranking(hall.rankedBy(Measure.TABLE_POINTS)).stream()
        .map(each -> row(each, each.tablePoints()))
        .toList();
  }

  private static List<Placing> ranking(Hall hall) {
    Proceedings now = hall.proceedings();
    return Ranking.after(now.tournament().rounds().size(), now, Comparator.naturalOrder());
  }

  private static String row(Placing placing, Exact score) {
    return placing.rank() + " " + Hall.letter(placing.player()) + " " + score.rounded();
  }
}
