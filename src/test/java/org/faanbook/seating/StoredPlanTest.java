package org.faanbook.seating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No-repeats rounds that are drawn from a stored plan, with and without byes. */
class StoredPlanTest {

  @ParameterizedTest
  @CsvSource({"1,4,false", "2,4,false", "3,4,false", "4,4,false", "5,5,true", "6,5,true"})
  void eighteenPlayersInSixTeamsPlayFourRoundsWithoutARepeatOrAClash(
      long seed, int plannedRounds, boolean guessed) {
    PlannedDay day = new PlannedDay(18, 3, plannedRounds, guessed);

    IntStream.range(0, 4).forEach(round -> day.play(seed, 0));

    assertThat(day.count().repeats()).isZero();
    assertThat(day.count().clashes(day.teams)).isZero();
    assertThat(day.count().windSpread()).isEqualTo(1);
    assertThat(day.byes).hasSize(8).doesNotHaveDuplicates();
  }

  /** A seed that changes in each round stands for a search that was retuned meanwhile. */
  @ParameterizedTest
  @CsvSource({"28,1,9", "32,1,10", "18,3,4"})
  void theStoredPlanIsFollowedWhateverTheSearchWouldNowFind(int players, int teamSize, int rounds) {
    PlannedDay day = new PlannedDay(players, teamSize, rounds, false);
    day.play(1, 0);
    SeatingPlan first = day.plan;

    IntStream.range(1, rounds).forEach(round -> day.play(100 + round, 0));

    assertThat(day.plan).isEqualTo(first);
    assertThat(day.count().repeats()).isZero();
  }

  @Test
  void aTournamentThatBeganWithoutAStoredPlanGoesOnWithTheOneThatItWasFollowing() {
    PlannedDay day = new PlannedDay(28, 1, 9, false);
    Plans.noRepeats(28, 9, 7).rounds().stream()
        .limit(3)
        .forEach(round -> day.history.add(Count.tablesOf(round)));

    day.play(7, 0);
    IntStream.range(4, 9).forEach(round -> day.play(100 + round, 0));

    assertThat(day.count().repeats()).isZero();
  }

  @Test
  void drawingAgainWithByesGivesOtherTablesAndCostsNothing() {
    PlannedDay day = new PlannedDay(18, 3, 4, false);
    day.play(1, 0);
    Round offered = day.request().draw(1, 0).round();

    day.play(1, 1);
    assertThat(day.history.get(2).stream().map(Set::copyOf))
        .doesNotContainSequence(Count.tablesOf(offered).stream().map(Set::copyOf).toList());
    day.play(1, 0);
    day.play(1, 0);

    assertThat(day.count().repeats()).isZero();
    assertThat(day.count().clashes(day.teams)).isZero();
    assertThat(day.byes).doesNotHaveDuplicates();
  }

  @Test
  void aWithdrawalAndALateArrivalEachLeadToANewPlan() {
    PlannedDay day = new PlannedDay(32, 4, 4, false);
    day.play(1, 0);
    day.players.remove(Integer.valueOf(5));
    day.play(1, 0);
    day.players.add(32);
    day.play(1, 0);
    day.play(1, 0);

    assertThat(day.plan.firstRound()).isEqualTo(3);
    assertThat(day.count().repeats()).isZero();
    assertThat(day.count().clashes(day.teams)).isZero();
  }

  @Test
  void teamsThatAreGivenAfterTheFirstRoundAreKeptApartFromThenOn() {
    PlannedDay day = new PlannedDay(32, 1, 4, false);
    day.play(1, 0);
    day.teams = Count.teamsOf(4, 32);

    IntStream.range(1, 4).forEach(round -> day.play(1, 0));

    assertThat(new Count(day.count().tables().subList(8, 32)).clashes(day.teams)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"5,6", "7,5", "131,2"})
  void nobodyGetsASecondByeBeforeAllHaveHadOne(int players, int rounds) {
    PlannedDay day = new PlannedDay(players, 1, rounds, false);

    for (int round = 0; round < rounds; round++) {
      day.play(1, round % 2);
      IntSummaryStatistics had =
          day.players.stream()
              .mapToInt(player -> Collections.frequency(day.byes, player))
              .summaryStatistics();
      assertThat(had.getMax() - had.getMin()).isLessThanOrEqualTo(1);
    }
  }

  /** A tournament that stores the plan of each round that it plays. */
  private static final class PlannedDay {
    final List<Integer> players;
    final List<List<List<Integer>>> history = new ArrayList<>(List.of(List.of()));
    final List<Integer> byes = new ArrayList<>();
    final int rounds;
    final boolean guessed;
    List<Integer> teams;
    SeatingPlan plan;

    PlannedDay(int players, int teamSize, int rounds, boolean guessed) {
      this.players = Count.players(players);
      this.rounds = rounds;
      this.guessed = guessed;
      teams = Count.teamsOf(teamSize, players + 1);
    }

    NoRepeats request() {
      return new NoRepeats(
          players, teams, history, byes, rounds + 1 - history.size(), guessed, plan);
    }

    void play(long seed, int attempt) {
      NoRepeats.PlannedRound drawn = request().draw(seed, attempt);
      assertThat(Stream.concat(Count.seated(drawn.round()).stream(), drawn.byes().stream()))
          .containsExactlyInAnyOrderElementsOf(players);
      history.add(Count.tablesOf(drawn.round()));
      byes.addAll(drawn.byes());
      plan = drawn.plan() == null ? plan : drawn.plan();
    }

    Count count() {
      return new Count(history.stream().flatMap(List::stream).toList());
    }
  }
}
