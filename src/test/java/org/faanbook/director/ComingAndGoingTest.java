package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;

/** Late arrivals, withdrawals and substitutes, and the places and points that they get. */
@QuarkusTest
class ComingAndGoingTest {

  @Test
  void theResultsFileLeavesOutALateArrivalMarksAnAbsentFinalistAndHasTheTeams() {
    TournamentDay day = TournamentDay.of(4);
    day.post("entrants/change", "{'players': ['#1', '#2'], 'team': 'Kowloon'}").ok();
    day.totals(day.seat("1 2 3 4").get(0), 96, -16, -32, -48);
    day.enter(1, "");
    assertThat(day.column("rank")).isEqualTo("1 2 3 4 -");

    day.post("rounds", "{'seating': 'knock-out', 'top': 4}").created();
    day.withdraw(1);
    JsonNode mended = day.post("rounds", "{'seating': 'mend', 'oddPlayers': 'fillers'}").created();
    enterTotals(day, mended, Map.of(0, 0, 2, 50, 3, -20, 4, -30));

    assertThat(day.column("rank")).isEqualTo("4 1 2 3 -");
    List<String> lines = day.get("results.csv").expect(200).text().lines().toList();
    assertThat(lines).hasSize(5);
    assertThat(lines.get(0)).endsWith("Remark,Team rank,Team points,Team table points");
    assertThat(lines.get(4)).startsWith("4,\"P1\"").contains("Withdrawn").endsWith(",1,80,6");
  }

  @Test
  void aFinalistWhoseEmptyChairScoresZeroIsStillLast() {
    TournamentDay day = TournamentDay.of(4);
    day.totals(day.seat("1 2 3 4").get(0), 96, -16, -32, -48);
    JsonNode last = day.post("rounds", "{'seating': 'knock-out', 'top': 4}").created();

    day.withdraw(1);
    enterTotals(day, last, Map.of(1, 0, 2, 50, 3, -20, 4, -30));

    assertThat(day.column("rank")).isEqualTo("4 1 2 3");
  }

  @Test
  void atAPaperTableTheLeaverAndTheSubstituteEachKeepTheirOwnPoints() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.enter(1, ", 'checkedIn': false");
    day.post("entrants/substitute", "{'leaving': '#1', 'taking': '#5', 'fromHand': 5}")
        .refused(422, "bad-value");

    day.post("entrants/substitute", "{'leaving': '#1', 'taking': '#5', 'points': 120}").ok();
    day.totals(game, 96, -16, -32, -48);
    assertThat(day.column("points")).isEqualTo("120 -16 -32 -48 -24");

    day.post("games/" + game + "/reopen", "").ok();
    day.totals(game, 100, -20, -32, -48);
    assertThat(day.column("points")).isEqualTo("120 -20 -32 -48 -20");

    day.post("entrants/leaver-points", leaverPoints(game, 1, 12)).ok();
    day.post("entrants/leaver-points", leaverPoints(game, 2, 12)).refused(422, "not-at-table");
    day.rebuildAndVerify();
    assertThat(day.column("points")).isEqualTo("12 -20 -32 -48 88");
  }

  @Test
  void aSubstituteCanBePutInAfterTheSheetHasBeenEntered() {
    TournamentDay day = TournamentDay.of(4);
    day.totals(day.seat("1 2 3 4").get(0), 96, -16, -32, -48);
    day.enter(1, "");

    day.post("entrants/substitute", "{'leaving': '#4', 'taking': '#5', 'points': -64}").ok();

    assertThat(day.column("points")).isEqualTo("96 -16 -32 -64 16");
  }

  @Test
  void takingAChairIsASubstitutionAndTheLeaversPointsCanFollowLater() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.players().add(day.api().post("clubs/" + day.club() + "/players", "{'name': 'P5'}").id());

    day.post("games/" + game + "/chairs", "{'leaving': '#2', 'taking': '#5'}").ok();
    day.totals(game, 96, -16, -32, -48);
    assertThat(day.column("points")).isEqualTo("96 - -32 -48 -16");
    day.post("entrants/leaver-points", leaverPoints(game, 2, 8)).ok();

    assertThat(day.column("points")).isEqualTo("96 8 -32 -48 -24");
    assertThat(day.tables(day.draw("random")).get(1)).containsExactlyInAnyOrder(1, 3, 4, 5);
    day.rebuildAndVerify();
  }

  @Test
  void aPrintedSlipOpensItsTablesPresentGameAfterTheTableWasClosedAndUsedAgain() {
    TournamentDay day = TournamentDay.of(8);
    String closed = day.seat("1 2 3 4", "5 6 7 8").get(1);
    String slip = day.post("games/" + closed + "/scorer-links", "").created().get("token").asText();

    day.withdraw(8);
    assertThat(day.draw("mend").get("games")).hasSize(1);
    day.enter(1, "");
    String present = TournamentDay.games(day.draw("mend")).get(1);

    Api.anyone().bearing(slip).post("games/" + present + "/hands", "{'type': 'draw'}").created();
  }

  @Test
  void eighteenPlayersInSixTeamsMeetNobodyTwiceAndNoTeamMateByOneStoredPlan() {
    TournamentDay day = TournamentDay.of(Api.administrator(), 3, "'plannedRounds': 4");
    day.post("entrants/change", "{'players': ['#1', '#2', '#3'], 'team': 'T0'}").ok();
    IntStream.range(1, 6).forEach(team -> day.enter(3, ", 'team': 'T" + team + "'"));
    List<List<Integer>> all = new ArrayList<>();

    for (int number = 1; number <= 4; number++) {
      day.post("draft", "{'seating': 'no-repeats', 'oddPlayers': 'byes'}").ok();
      JsonNode round = day.post("draft/publish", "{}").created();
      all.addAll(day.tables(round).values());
      day.finish(round);
    }

    assertThat(TournamentDay.repeats(all)).isZero();
    assertThat(all)
        .allMatch(seats -> seats.stream().map(seat -> (seat - 1) / 3).distinct().count() == 4);
    assertThat(day.api().get("clubs/" + day.club() + "/events").ok().findValuesAsText("type"))
        .containsOnlyOnce("plan-adopted");
  }

  @Test
  void aNameThatIsEnteredAlreadyIsAskedAboutBeforeAnyTeamChanges() {
    TournamentDay day = TournamentDay.of(1);
    String entry = "{'names': ['P1, Other Team'], 'sameNames': [%s]}";

    day.post("entrants", entry.formatted("")).refused(409, "same-name");
    JsonNode both =
        day.post("entrants", entry.formatted("{'name': 'P1', 'same': false}")).created();

    assertThat(TournamentDay.each(both.get("entrants")).map(each -> each.path("team").asText("")))
        .containsExactly("", "Other Team");
  }

  @Test
  void aVoidedGameEarnsNoPlaceAndItsTableCanBeSeatedAgain() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.totals(game, 96, -16, -32, -48);

    day.post("games/" + game + "/void", "{'reason': 'Wrong tiles'}").ok();

    assertThat(day.column("points")).isEqualTo("0 0 0 0");
    assertThat(day.get("rounds/1").ok().get("games")).isEmpty();
    for (String page : List.of("", "/seats?name=P", "/grid", "/projector", "/slips", "/entrants")) {
      day.api().get("/competitions/" + day.id() + page).expect(200);
    }
    assertThat(day.api().get("/competitions/" + day.id() + "/rounds").page().select("#mend").text())
        .contains("without a seat: P1, P2, P3, P4");
    day.totals(TournamentDay.games(day.draw("mend")).get(0), 8, 8, 8, -24);
    assertThat(day.column("games")).isEqualTo("1 1 1 1");
  }

  @Test
  void aVoidedTournamentHasNoPlacesAndTakesNoChanges() {
    TournamentDay day = TournamentDay.of(4);
    day.totals(day.seat("1 2 3 4").get(0), 96, -16, -32, -48);

    day.post("void", "{'reason': 'A rehearsal'}").ok();

    assertThat(day.column("rank")).isEqualTo("- - - -");
    day.post("rounds", "{'seating': 'random'}").refused(409, "voided");
    day.post("hide", "{}").refused(409, "voided");
    day.post("restore", "{'reason': 'It did count'}").ok();
    assertThat(day.column("rank")).isEqualTo("1 2 3 4");
  }

  private static String leaverPoints(String game, int player, int points) {
    return "{'game': '%s', 'player': '#%d', 'points': %d}".formatted(game, player, points);
  }

  /** Enters the first table's totals, given by entry number; 0 is a filler. */
  private static void enterTotals(TournamentDay day, JsonNode round, Map<Integer, Integer> points) {
    List<Integer> made = day.tables(round).get(1).stream().map(points::get).toList();
    day.totals(
        TournamentDay.games(round).get(0), made.get(0), made.get(1), made.get(2), made.get(3));
  }
}
