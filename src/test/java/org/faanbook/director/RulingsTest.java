package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RulingsTest {
  private final TournamentDay day =
      TournamentDay.of(
          Api.administrator(),
          8,
          "'stake': '1', 'rules': {'base': 'hkma', 'falseWin': {'to': 'club', 'points': 512}}");
  private final List<String> games = day.seat("1 2 3 4", "5 6 7 8");

  @Test
  void aPenaltyCountsInSeedingAndOutlastsAWholeNewDraw() {
    day.totals(games.get(0), 100, 80, -80, -100);
    day.totals(games.get(1), 300, 200, 150, -650);
    JsonNode first =
        day.post("rounds", "{'seating': 'knock-out', 'top': 4, 'carry': 100}").created();
    assertThat(day.tables(first).get(1)).containsExactlyInAnyOrder(5, 6, 7, 1);

    day.post("penalties", "{'player': '#1', 'points': 30, 'reason': 'Late'}").created();
    JsonNode again =
        day.post("rounds", "{'seating': 'knock-out', 'top': 4, 'carry': 100, 'redraw': true}")
            .created();
    assertThat(again.get("number").asInt()).isEqualTo(2);
    assertThat(day.tables(again).get(1)).containsExactlyInAnyOrder(5, 6, 7, 2);
    assertThat(day.column("points")).isEqualTo("70 80 -80 -100 300 200 150 -650");
  }

  @Test
  void aCancelledPenaltyIsZeroWithBothEntriesVisible() {
    String penalty =
        day.post(
                "penalties",
                "{'player': '#2', 'points': 100, 'tablePoints': 1, 'to': 'table', 'reason': 'Phone rang'}")
            .id();
    assertThat(day.column("points")).startsWith("33.34 -100 33.33 33.33 0");
    assertThat(day.column("tablePoints")).startsWith("0 -1 0 0");

    day.post("penalties/" + penalty + "/cancel", "{'reason': 'It was not hers'}").ok();
    day.post("penalties/" + penalty + "/cancel", "{'reason': 'Again'}")
        .refused(409, "already-done");
    assertThat(day.column("points")).isEqualTo("0 0 0 0 0 0 0 0");
    assertThat(day.column("tablePoints")).isEqualTo("0 0 0 0 0 0 0 0");
    assertThat(balances()).containsOnly("0.00");
    assertThat(Api.anyone().get("/competitions/" + day.id() + "/rulings").page().text())
        .contains("Phone rang", "It was not hers");
  }

  @Test
  void whatNobodyReceivesGoesToTheClubsAccount() {
    day.post("games/" + games.get(0) + "/hands", "{'type': 'false-win', 'offender': '#3'}")
        .created();
    day.post("penalties", "{'player': '#5', 'points': 8, 'reason': 'Late'}").created();
    assertThat(day.column("points")).isEqualTo("0 0 -512 0 -8 0 0 0");
    assertThat(balances()).startsWith("520.00").endsWith("-8.00", "-512.00");
  }

  @Test
  void anAppealMakesTheStandingsProvisionalAndHoldsNothingUp() {
    String hand = day.post("games/" + games.get(0) + "/hands", "{'type': 'draw'}").id();
    String appeal =
        day.post("appeals", "{'entry': '" + hand + "', 'reason': 'The wall had a tile left'}").id();
    assertThat(day.get("standings").ok().get("provisional").asBoolean()).isTrue();
    assertThat(Api.anyone().get("/hands/" + hand).page().text())
        .contains("The wall had a tile left");
    games.forEach(game -> day.totals(game, 0, 0, 0, 0));
    day.draw("swiss");

    day.post("appeals/" + appeal + "/decide", "{'upheld': false, 'reason': 'It was the dead wall'}")
        .ok();
    assertThat(day.get("standings").ok().get("provisional").asBoolean()).isFalse();
  }

  @Test
  void extraTimeMovesOnlyThatTablesClock() {
    Instant end =
        Instant.parse(day.post("clock", "{'action': 'start'}").ok().at("/room/endsAt").asText());
    JsonNode clock = day.post("clock", "{'action': 'extend', 'table': 2, 'minutes': 5}").ok();
    assertThat(Instant.parse(clock.at("/room/endsAt").asText())).isEqualTo(end);
    assertThat(
            games.stream()
                .map(
                    game ->
                        Instant.parse(
                            day.api()
                                .get("games/" + game + "/table")
                                .ok()
                                .at("/timer/endsAt")
                                .asText())))
        .containsExactly(end, end.plusSeconds(300));
    day.post("clock", "{'action': 'extend', 'table': 3, 'minutes': 5}").refused(422, "bad-value");
  }

  @Test
  void finishingFreezesEverythingUnderTheHeadHashUntilItIsReopened() {
    day.win(games.get(0), 1, 2, 3);
    day.post("finish", "").refused(409, "out-of-turn");
    games.forEach(game -> day.post("games/" + game + "/finish", "").ok());
    JsonNode seal = day.post("finish", "").ok().get("seal");
    JsonNode last =
        day.api()
            .get("clubs/" + day.club() + "/events?after=" + (seal.get("event").asLong() - 1))
            .ok()
            .get("events");
    assertThat(last.findValuesAsText("hash")).containsExactly(seal.get("hash").asText());
    assertThat(Api.anyone().get("/competitions/" + day.id()).page().select(".seal").text())
        .contains(seal.get("hash").asText());

    String correction = "games/" + games.get(0) + "/hands/1/corrections";
    Map.of(
            correction,
            "{'reason': 'x', 'void': true}",
            "games/" + games.get(0) + "/reopen",
            "",
            "rounds",
            "{'seating': 'swiss'}",
            "penalties",
            "{'player': '#1', 'points': 1, 'reason': 'x'}",
            "format",
            "{'rankBy': 'table-points'}",
            "games",
            "{'seats': ['#1', '#2', '#3', '#4']}")
        .forEach((path, body) -> day.post(path, body).refused(409, "competition-finished"));

    day.post("reopen", "{'reason': 'A slip came to light'}").ok();
    day.post(correction, "{'reason': 'x', 'void': true}").created();
    assertThat(Api.anyone().get("/competitions/" + day.id()).page().text())
        .contains("A slip came to light");
  }

  private List<String> balances() {
    return day.api().get("clubs/" + day.club() + "/balances").ok().findValuesAsText("amount");
  }
}
