package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RankingTest {
  @Test
  void tiesShareTheirPlaceAndTheirTablePointsExactly() {
    TournamentDay day = TournamentDay.of(8);
    day.post("format", "{'rankBy': 'table-points'}").ok();
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    assertThat(day.column("tablePoints")).as("before any result").isEqualTo("0 0 0 0 0 0 0 0");
    day.totals(games.get(0), 64, 64, -32, -96);
    day.totals(games.get(1), 32, 32, 32, -96);
    assertThat(day.column("tablePoints")).isEqualTo("3 3 1 0 2.33 2.33 2.33 0");
    assertThat(day.column("rank")).isEqualTo("1 1 6 7 3 3 3 7");
    assertThat(day.get("standings").ok().findValuesAsText("place"))
        .containsExactly("1", "1", "1", "1", "1", "3", "4", "4");

    // Three thirds of 7 are level with 3 + 4 + 0, as three times 2.33 would not be.
    games = day.seat("1 2 3 4", "5 6 7 8");
    day.totals(games.get(0), 64, -8, -24, -32);
    day.totals(games.get(1), 32, 32, 32, -96);
    games = day.seat("1 2 3 4", "5 6 7 8");
    day.totals(games.get(0), -64, 8, 24, 32);
    day.totals(games.get(1), 32, 32, 32, -96);
    assertThat(day.column("tablePoints")).isEqualTo("7 6 4 4 7 7 7 0");
    assertThat(day.column("rank")).isEqualTo("1 5 6 6 1 1 1 8");
    assertThat(day.column("standings?round=1", "rank")).isEqualTo("1 1 6 7 3 3 3 7");
    day.get("standings?round=4").refused(404, "not-found");
  }

  @Test
  void tieBreaksApplyInOrderAreExplainedAndEndInLotsDrawnOnce() {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    // Under hkma 3 faan on a discard is 32, and 4 faan 64.
    day.win(game, 1, 3, 4);
    day.win(game, 2, 4, 3);
    day.win(game, 2, 4, 3);
    assertThat(day.column("points")).isEqualTo("64 64 -64 -64");
    assertThat(day.column("rank")).isEqualTo("1 1 3 3");

    day.post("format", "{'tieBreaks': ['most-wins', 'fewest-deal-ins']}").ok();
    assertThat(day.column("rank")).isEqualTo("2 1 3 4");
    assertThat(day.column("aheadOn")).isEqualTo("none most-wins fewest-deal-ins none");
    assertThat(Api.anyone().get("/competitions/" + day.id()).page().select("#ranking").text())
        .contains("Ahead of P1 by tie-break: Most wins");

    day.post("lots", "").refused(409, "out-of-turn");
    day.post("format", "{'tieBreaks': ['lots']}").ok();
    assertThat(day.column("rank")).isEqualTo("1 1 3 3");
    List<Integer> lots = day.numbers(day.post("lots", "").ok().get("lots"));
    assertThat(day.column("rank"))
        .isEqualTo(
            (lots.indexOf(1) < lots.indexOf(2) ? "1 2" : "2 1")
                + (lots.indexOf(3) < lots.indexOf(4) ? " 3 4" : " 4 3"));
    day.post("lots", "").refused(409, "already-done");
  }

  @ParameterizedTest
  @CsvSource({
    "0,-300 0 100 200 -10 -20 -30 -40,4 3 2 1",
    "50,-280 15 110 205 -10 -20 -30 -40,4 3 2 1",
    "100,-260 30 120 210 -10 -20 -30 -40,4 3 2 1"
  })
  void aFinalCarriesNonePartOrAllAndRanksAboveTheRest(int carry, String points, String ranks) {
    TournamentDay day = TournamentDay.of(8);
    List<String> games = day.seat("1 4 5 8", "2 3 6 7");
    day.totals(games.get(0), 40, 10, -10, -40);
    day.totals(games.get(1), 30, 20, -20, -30);
    JsonNode last =
        day.post("rounds", "{'seating': 'knock-out', 'top': 4, 'carry': " + carry + "}").created();
    List<Integer> seats = day.tables(last).get(1);
    assertThat(seats).containsExactlyInAnyOrder(1, 2, 3, 4);
    List<Integer> made = seats.stream().map(Map.of(1, -300, 2, 0, 3, 100, 4, 200)::get).toList();
    day.totals(
        TournamentDay.games(last).get(0), made.get(0), made.get(1), made.get(2), made.get(3));

    assertThat(day.column("points")).isEqualTo(points);
    assertThat(day.column("rank")).isEqualTo(ranks + " 5 6 7 8");
    assertThat(day.column("netPoints")).isEqualTo("-260 30 120 210 -10 -20 -30 -40");
    assertThat(
            day.api()
                .get("players/" + day.players().get(0) + "/record")
                .ok()
                .at("/results/0/rank")
                .asInt())
        .isEqualTo(4);
  }

  @Test
  void fillersAreNotRankedAndTheirPointsPlaceNobody() {
    TournamentDay day = TournamentDay.of(18);
    day.enter(2, ", 'filler': true");
    List<String> games = day.seat("1 2 3 19", "4 5 6 20", "7 8 9 10", "11 12 13 14", "15 16 17 18");
    day.totals(games.get(0), -1, -2, -3, 6);
    day.totals(games.get(1), 4, 5, 6, -15);
    day.totals(games.get(2), 7, 8, -7, -8);
    day.totals(games.get(3), 11, 12, -11, -12);
    day.totals(games.get(4), 15, 16, -15, -16);

    assertThat(day.column("rank")).isEqualTo("10 11 12 9 8 7 6 5 13 14 4 3 15 16 2 1 17 18 - -");
    assertThat(day.column("tablePoints")).startsWith("4 2 1 1 2 4 ");
    assertThat(day.tables(day.draw("knock-out")).values())
        .as("the fillers are the last two seeds")
        .anyMatch(
            seats ->
                seats.containsAll(List.of(16, 1, 2)) && seats.stream().anyMatch(seat -> seat > 18));
  }

  @Test
  void teamsAddUpTheirMembers() {
    TournamentDay day = TournamentDay.of(2);
    day.post("entrants/change", "{'players': ['#1', '#2'], 'team': 'Kowloon'}").ok();
    day.post("entrants", "{'names': ['P3, kowloon', 'P4\\tIsland, East']}").created();
    day.totals(day.seat("P1, p2, P3, P4").get(0), 10, 20, -70, 40);

    JsonNode teams = day.get("standings").ok().get("teams");
    assertThat(teams.findValuesAsText("name")).containsExactly("Island, East", "Kowloon");
    assertThat(teams.findValuesAsText("points")).containsExactly("40", "-40");
  }

  @Test
  void paperTotalsMustBalanceTakeInLoggedHandsAndCanBeTakenBack() {
    TournamentDay day = TournamentDay.of(Api.administrator(), 4, "'stake': '0.5'");
    String game = day.seat("1 2 3 4").get(0);
    day.win(game, 1, 2, 3);
    assertThat(
            day.post(
                    "games/" + game + "/totals",
                    "{'east': 100, 'south': -32, 'west': 0, 'north': -64}")
                .refused(422, "unbalanced")
                .get("detail")
                .asText())
        .contains("add up to 4,");
    day.totals(game, 96, -32, 0, -64);
    day.totals(game, 0, -32, 96, -64);
    assertThat(day.column("points")).isEqualTo("0 -32 96 -64");
    assertThat(day.api().get("clubs/" + day.club() + "/balances").ok().findValuesAsText("amount"))
        .containsExactly("48.00", "0.00", "-16.00", "-32.00");
    assertThat(day.api().get("games/" + game).ok().get("next").isNull()).isTrue();

    day.post("games/" + game + "/reopen", "").ok();
    assertThat(day.column("points")).isEqualTo("32 -32 0 0");
    day.win(game, 3, 4, 3);
  }

  @Test
  void gamesSeatedByHandCountWithoutAnyEntrant() {
    Night night =
        Night.start(Api.administrator(), "'kind': 'tournament'", "link", "A", "B", "C", "D");
    night.play(Night.win('B', 'C', 4));
    assertThat(night.standings()).isEqualTo("0 64 -64 0");
  }
}
