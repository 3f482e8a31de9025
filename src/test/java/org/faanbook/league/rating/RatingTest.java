package org.faanbook.league.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 6, 5);

  private final List<Occasion> occasions = new ArrayList<>();

  /** Each of the four wins so many hands, at such a price, off each of the others in turn. */
  private void play(LocalDate date, String players, int[] wins, int... prices) {
    Evidence evidence = new Evidence();
    for (int seat = 0; seat < 4; seat++) {
      for (int win = 0; win < wins[seat]; win++) {
        int winner = seat;
        int discarder = (seat + 1 + win % 3) % 4;
        double price = prices.length == 0 ? 32 : prices[seat];
        evidence.addHand(
            IntStream.range(0, 4)
                .mapToObj(
                    each ->
                        new Evidence.Seat(
                            SimulatedClub.id(players.charAt(each)),
                            each == winner ? price : each == discarder ? -price : 0,
                            each == winner,
                            each == discarder))
                .toList());
      }
    }
    occasions.add(new Occasion(date, 0, evidence));
  }

  private Rating of(char player) {
    return Rating.fit(occasions, any -> true).stream()
        .filter(rating -> rating.player().equals(SimulatedClub.id(player)))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void equalResultsGiveEveryoneTheAverage() {
    play(TODAY, "ABCD", new int[] {30, 30, 30, 30});

    assertThat(of('A').value()).isEqualTo(1500);
    assertThat(of('A').low()).isLessThan(1500);
    assertThat(of('A').chanceAbove(of('B'))).isEqualTo(50);
    assertThat(of('A').provisional()).isFalse();
  }

  /** Each of a table self-draws so many times, and each of the others pays 16. */
  private void selfDraws(String players, int times) {
    Evidence evidence = new Evidence();
    for (int time = 0; time < times; time++) {
      for (char winner : players.toCharArray()) {
        evidence.addHand(
            players
                .chars()
                .mapToObj(
                    each ->
                        new Evidence.Seat(
                            SimulatedClub.id((char) each),
                            each == winner ? 16 * (players.length() - 1) : -16,
                            each == winner,
                            false))
                .toList());
      }
    }
    occasions.add(new Occasion(TODAY, 0, evidence));
  }

  @Test
  void aTableOfThreeIsNeitherRewardedForMoreWinsNorMarkedDownForSmallerOnes() {
    selfDraws("ABC", 100);
    selfDraws("DEFG", 100);

    assertThat(of('A').value()).isEqualTo(1500);
    assertThat(of('D').value()).isEqualTo(1500);
  }

  @Test
  void theSameRecordCountsForMoreAtAStrongTable() {
    play(TODAY, "ABCa", new int[] {90, 90, 90, 30});
    play(TODAY, "Aabc", new int[] {150, 51, 51, 51});
    play(TODAY, "XABC", new int[] {60, 60, 60, 60});
    play(TODAY, "Yabc", new int[] {60, 60, 60, 60});

    assertThat(of('X').low()).isGreaterThan(of('Y').high());
  }

  @Test
  void biggerWinsCountAsWellAsMoreWins() {
    play(TODAY, "ABCD", new int[] {60, 60, 60, 60}, 128, 32, 32, 32);

    assertThat(of('A').chanceAbove(of('B'))).isEqualTo(99);
  }

  @Test
  void aNewcomerIsPulledFurtherTowardsTheAverage() {
    play(TODAY, "ABCD", new int[] {150, 51, 51, 51});
    play(TODAY, "NBCD", new int[] {3, 1, 1, 1});

    assertThat(of('N').value()).isLessThan(of('A').value());
    assertThat(of('N').deviation()).isGreaterThan(of('A').deviation());
    assertThat(of('N').provisional()).isTrue();
  }

  @Test
  void recentPlayOutweighsOldPlay() {
    play(TODAY.minusYears(3), "ABCD", new int[] {120, 30, 60, 60});
    play(TODAY, "ABCD", new int[] {30, 120, 60, 60});

    assertThat(of('B').value()).isGreaterThan(of('A').value());
  }

  @Test
  void theOrderOfTheHandsDoesNotMatter() {
    play(TODAY, "ABCD", new int[] {9, 3, 6, 6}, 64, 32, 96, 32);
    play(TODAY, "DCEA", new int[] {3, 12, 6, 3});
    Rating before = of('A');

    Collections.reverse(occasions);

    assertThat(List.of(of('A').value(), of('A').low()))
        .containsExactly(before.value(), before.low());
  }

  /**
   * The floors are the figures of the best rating that goes by places, plus the margin that this
   * one must beat it by.
   */
  @ParameterizedTest
  @CsvSource({
    "WINS_MORE_OFTEN, false, 0.76",
    "WINS_BIGGER, false, 0.69",
    "WINS_MORE_OFTEN, true, 0.56"
  })
  void itFindsTrueSkillInSimulatedClubs(SimulatedClub.Skill skill, boolean onPaper, double least) {
    assertThat(
            IntStream.range(0, 10)
                .mapToObj(seed -> SimulatedClub.of(skill, seed))
                .mapToDouble(club -> club.correlationOf(club.ratings(onPaper)))
                .average()
                .orElseThrow())
        .isGreaterThan(least);
  }

  @Test
  void amongEqualsTheIntervalsHoldTheAverage() {
    List<Rating> all =
        IntStream.range(0, 5)
            .boxed()
            .flatMap(
                seed -> SimulatedClub.of(SimulatedClub.Skill.NONE, seed).ratings(false).stream())
            .toList();

    assertThat(all.stream().filter(rating -> rating.low() <= 1500 && 1500 <= rating.high()).count())
        .isGreaterThan(all.size() * 85L / 100);
  }
}
