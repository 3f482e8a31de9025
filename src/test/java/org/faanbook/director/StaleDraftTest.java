package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Publishing and finishing act only on what the director was shown. */
@QuarkusTest
class StaleDraftTest {

  @ParameterizedTest
  @ValueSource(strings = {"{'seating': 'knock-out', 'top': 4}", "{'seating': 'swiss'}"})
  void anUpheldAppealOutdatesADraftThatGoesByTheStandings(String terms) {
    TournamentDay day = afterOneRound();
    String penalty = day.post("penalties", "{'player': '#1', 'points': 500, 'reason': 'x'}").id();
    JsonNode draft = day.post("draft", terms).ok();
    String appeal = day.post("appeals", "{'entry': '" + penalty + "', 'reason': 'x'}").id();
    day.post("clock", "{'action': 'start'}").ok();
    assertThat(day.get("draft").ok().get("stale").asBoolean()).isFalse();

    day.post("appeals/" + appeal + "/decide", "{'upheld': true, 'reason': 'x'}").ok();

    assertThat(day.get("draft").ok().get("stale").asBoolean()).isTrue();
    publish(day, draft).refused(409, "stale-preview");
    publish(day, day.post("draft/swap", "{'first': '#2', 'second': '#8'}").ok())
        .refused(409, "stale-preview");
    assertThat(day.tables(publish(day, day.post("draft", terms).ok()).created()).values())
        .anyMatch(seats -> seats.contains(1));
  }

  @Test
  void aDraftByLotOutlivesAPenaltyButNotSomebodyElsesSwap() {
    TournamentDay day = afterOneRound();
    JsonNode drawn = day.post("draft", "{'seating': 'random'}").ok();
    JsonNode swapped = day.post("draft/swap", "{'first': '#1', 'second': '#2'}").ok();
    day.post("penalties", "{'player': '#1', 'points': 500, 'reason': 'x'}").created();
    day.rebuildAndVerify();

    publish(day, drawn).refused(409, "stale-preview");
    publish(day, swapped).created();
  }

  @Test
  void aMendStaysFreshWhileTablesThatItLeavesAloneStart() {
    TournamentDay day = TournamentDay.of(8);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    day.withdraw(8);
    day.enter(1, "");
    day.post("draft", "{'seating': 'mend'}").ok();

    day.win(games.get(0), 1, 2, 3);
    assertThat(day.get("draft").ok().get("stale").asBoolean()).isFalse();
    day.win(games.get(1), 5, 6, 3);
    assertThat(day.get("draft").ok().get("stale").asBoolean()).isTrue();
  }

  @Test
  void finishingWarnsOfAnOpenAppealAndOfUnplayedRounds() {
    TournamentDay day = afterOneRound();
    String before = day.get("tournament").ok().get("basis").asText();
    String game = TournamentDay.games(day.get("rounds/1").ok()).get(0);
    day.post("appeals", "{'entry': '" + game + "', 'reason': 'x'}").created();

    assertThat(
            day.api()
                .get("/competitions/" + day.id() + "/rounds")
                .page()
                .select("#finish")
                .attr("data-confirm"))
        .contains("An appeal is still open", "have not been played: 2, 3.");
    day.post("finish?basis=" + before, "").refused(409, "stale-preview");
    day.post("finish", "").ok();
  }

  private static TournamentDay afterOneRound() {
    TournamentDay day = TournamentDay.of(Api.administrator(), 8, "'plannedRounds': 3");
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    day.totals(games.get(0), 100, 80, 60, -240);
    day.totals(games.get(1), 30, 10, -15, -25);
    return day;
  }

  private static Reply publish(TournamentDay day, JsonNode draft) {
    return day.post("draft/publish", "{'basis': '" + draft.get("basis").asText() + "'}");
  }
}
