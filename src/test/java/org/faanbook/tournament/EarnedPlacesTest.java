package org.faanbook.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A place goes only to somebody who has played for it. A row reads rank, player and points. */
class EarnedPlacesTest {
  private static final DrawTerms TOP_FOUR =
      new DrawTerms(Seating.KNOCK_OUT, null, 4, null, null, null);

  private final Hall withLateArrival =
      Hall.of("ABCD")
          .round("ABCD 96 -16 -32 -48")
          .enter("E", Entrant.EntrantStatus.CHECKED_IN, false);
  private final Hall eight = Hall.of("ABCDEFGH").round("ABCD 100 80 60 -240", "EFGH 30 10 -15 -25");

  @Test
  void aLateArrivalHasNoPlaceUntilTheyPlayEvenWithAPenalty() {
    assertThat(after(1, withLateArrival))
        .containsExactly("1 A 96", "2 B -16", "3 C -32", "4 D -48");
    assertThat(after(1, withLateArrival.penalise("E", 5, "Z"))).hasSize(4);

    withLateArrival.round("ABCE 0 0 -10 10");

    assertThat(after(1, withLateArrival)).hasSize(4);
    assertThat(after(2, withLateArrival)).contains("2 E 5");
  }

  @Test
  void aLateArrivalMakesNoCutButIsSeatedInAnOrdinaryRound() {
    DrawTerms winners = new DrawTerms(Seating.KNOCK_OUT, null, null, 1, null, null);

    assertThat(Hall.letters(draw(withLateArrival, TOP_FOUR).seated()))
        .hasSize(4)
        .doesNotContain("E");
    assertThat(Hall.letters(draw(withLateArrival, winners).seated()))
        .hasSize(4)
        .doesNotContain("E");
    assertThat(
            Hall.letters(
                draw(withLateArrival.withdraw("D"), DrawTerms.plain(Seating.SWISS)).seated()))
        .contains("E");
  }

  @Test
  void arrivingAfterEveryTableHasStartedEarnsNoBye() {
    assertThat(draw(withLateArrival, DrawTerms.plain(Seating.MEND)).byes()).isEmpty();
  }

  @Test
  void aFinalistWhoWithdrawsUnplayedIsLastOfTheFinalists() {
    eight.fillers("Z").withdraw("A").roundAfterCut("ABCE", 0, "ZBCE 0 50 -20 -30");

    assertThat(after(2, eight)).startsWith("1 B 50", "2 C -20", "3 E -30", "4 A 0", "5 F 10");
  }

  @Test
  void soIsOneWhoseEmptyChairStayedAtTheTable() {
    eight.roundAfterCut("ABCE", 0, "ABCE").withdraw("A").ending("ABCE 0 50 -20 -30");

    assertThat(after(2, eight)).startsWith("1 B 50", "2 C -20", "3 E -30", "4 A 0");
  }

  @Test
  void aFinalistWhoPlaysToZeroAndThenWithdrawsKeepsTheirPlace() {
    eight.roundAfterCut("ABCE", 0, "ABCE 0 50 -20 -30").withdraw("A");

    assertThat(after(2, eight)).startsWith("1 B 50", "2 A 0");
  }

  @Test
  void soDoesOneWhoLeavesBeforeTheirSheetIsEntered() {
    eight.roundAfterCut("ABCE", 0, "ABCE").withdraw("A").ending("ABCE 60 -10 -20 -30");

    assertThat(after(2, eight)).startsWith("1 A 60");
  }

  @Test
  void aDraftRestsOnTheStandingsOnlyIfItGoesByThem() {
    eight.penalise("A", 500, "Z");
    List<Draw> drafts =
        Stream.of(TOP_FOUR, DrawTerms.plain(Seating.SWISS), DrawTerms.plain(Seating.RANDOM))
            .map(terms -> draw(eight, terms))
            .toList();
    List<DrawFacts> drawnFrom = facts(drafts);

    eight.cancelPenalty();

    assertThat(
            IntStream.range(0, 3)
                .mapToObj(each -> facts(drafts).get(each).equals(drawnFrom.get(each))))
        .containsExactly(false, false, true);
  }

  @Test
  void aLateArrivalOutdatesADraftThatShouldSeatThemButNotACut() {
    List<Draw> drafts =
        List.of(draw(eight, TOP_FOUR), draw(eight, DrawTerms.plain(Seating.RANDOM)));
    List<DrawFacts> drawnFrom = facts(drafts);

    eight.enter("I", Entrant.EntrantStatus.CHECKED_IN, false);

    assertThat(facts(drafts).get(0)).isEqualTo(drawnFrom.get(0));
    assertThat(facts(drafts).get(1)).isNotEqualTo(drawnFrom.get(1));
  }

  private List<DrawFacts> facts(List<Draw> drafts) {
    return drafts.stream().map(draft -> DrawFacts.of(draft, eight.proceedings())).toList();
  }

  private static Draw draw(Hall hall, DrawTerms terms) {
    return new Lineup(hall.proceedings(), terms).draw();
  }

  private static List<String> after(int round, Hall hall) {
    return Ranking.after(round, hall.proceedings(), Comparator.naturalOrder()).stream()
        .map(each -> each.rank() + " " + Hall.letter(each.player()) + " " + each.points().rounded())
        .toList();
  }
}
