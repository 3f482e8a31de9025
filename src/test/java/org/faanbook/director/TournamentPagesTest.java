package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.TournamentDay;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** What the director's forms start with, and what players and the room are shown. */
@QuarkusTest
class TournamentPagesTest {

  @Test
  void theDrawFormKeepsTheLastSeatingAndAGamesPageShowsItsPenalties() {
    TournamentDay day = TournamentDay.of(5);
    JsonNode round = day.draw("swiss");
    int seated = day.tables(round).get(1).get(0);
    day.post("penalties", "{'player': '#" + seated + "', 'points': 16, 'reason': 'Phone'}")
        .created();

    Document rounds = day.api().get(path(day) + "/rounds").page();
    assertThat(rounds.select("#draw option[selected]").val()).isEqualTo("swiss");
    assertThat(rounds.select("#draw [name=oddPlayers][checked]").val()).isEqualTo("byes");
    assertThat(Api.anyone().get("/games/" + TournamentDay.games(round).get(0)).page().text())
        .contains("Penalty for P" + seated, "−16 points", "Phone");
  }

  @Test
  void seatsShowsATablesOwnClockAByeAndNoLinkToAHiddenGame() {
    TournamentDay day = TournamentDay.of(9);
    day.seat("1 2 3 4", "5 6 7 8");
    day.post("clock", "{'action': 'extend', 'table': 2, 'minutes': 15}").ok();
    day.post("clock", "{'action': 'shorten', 'table': 2, 'minutes': 10}").ok();

    assertThat(seats(day, "P1").select(".found .clock").text()).isEqualTo("90:00");
    assertThat(seats(day, "P5").select(".found .clock, .round-line .clock").text())
        .isEqualTo("95:00");
    assertThat(seats(day, "P9").text()).contains("You sit out round 1.").doesNotContain("Nobody");
    assertThat(seats(day, "P1").select("a[href^=/games/]")).hasSize(1);
    assertThat(seats(day, "").select("a[href^=/games/]")).hasSize(2);
    day.post("hide", "{}").ok();
    assertThat(seats(day, "P1").select("a[href^=/games/]")).isEmpty();
    assertThat(seats(day, "").select("a[href^=/games/]")).isEmpty();
  }

  @Test
  void aDirectorPutsThingsRightFromAPhone() {
    TournamentDay day = TournamentDay.of(6);
    try (Browser phone = new Browser("en", Browser.WIDTH, 900)) {
      phone.join(day.club());
      phone.open(path(day) + "/entrants");
      phone.set("#enter textarea", "Wong, Peter, Kowloon");
      phone.submit("#enter button");
      phone.set("#enter textarea", "P1, Other Team");
      phone.tap("#enter button");
      phone.sees("#same-name", "P1");
      phone.forgetFailedRequests();
      phone.submit("#same-name button:nth-of-type(2)");
      phone.follow("Wong, Peter");
      phone.assertPageIsSound();
      phone.submit("#change .primary");
      phone.sees("#entrants", "No. 7 · Kowloon");

      List<String> games = day.seat("1 2 3 4", "5 6 7 8");
      phone.open(path(day) + "/entrants");
      phone.tap("#substitute summary");
      phone.choose("#substitute [name=leaving]", "P2");
      phone.type("#substitute [name=name]", "Sam");
      phone.type("#substitute [name=points]", "-48");
      phone.submit("#substitute button");
      phone.tap("#leavers summary");
      assertThat(phone.find("#leavers [name=points]").getDomProperty("value")).isEqualTo("-48");
      phone.assertPageIsSound();

      day.post("clock", "{'action': 'extend', 'table': 2, 'minutes': 15}").ok();
      phone.open(path(day) + "/rounds");
      phone.tap("#extra summary");
      phone.submit(".own-clock button");
      assertThat(phone.text(".board")).doesNotContain("105:00");

      games.forEach(game -> day.totals(game, 96, -16, -32, -48));
      day.post("draft", "{'seating': 'swiss'}").ok();
      day.post("penalties", "{'player': '#1', 'points': 500, 'reason': 'x'}").created();
      phone.open(path(day) + "/rounds");
      phone.sees("#stale", "Draw it again");
      phone.assertPageIsSound();
      phone.submit("#again .primary");
      phone.submit("#publish button");
      phone.sees(".round-line", "Round 2");
      phone.open("/games/" + games.get(0));
      phone.assertPageIsSound();
    }
  }

  @Test
  void theRoomsScreenShowsEveryNameWholeWithHeadingsAndTheTeams() {
    TournamentDay day = TournamentDay.of(4);
    String names =
        IntStream.range(0, 16)
            .mapToObj(
                each ->
                    "'"
                        + "Christopher Wong-Fitzgerald ".repeat(3).substring(0, 5 * each + 4)
                        + each
                        + ", Team "
                        + each % 4
                        + "'")
            .collect(Collectors.joining(","));
    day.post("entrants", "{'names': [" + names + "]}").created();
    day.post("format", "{'rankBy': 'table-points'}").ok();
    TournamentDay.games(day.draw("random"))
        .forEach(game -> day.totals(game, 1960, -160, -320, -1480));

    try (Browser projector = new Browser("en", 1280, 720)) {
      for (String part : List.of("seats", "standings", "teams")) {
        projector.open(path(day) + "/projector?show=" + part);
        projector.sees(
            ".slide thead",
            Map.of(
                    "seats",
                    "Player Table Wind",
                    "standings",
                    "Rank Player Table points Points",
                    "teams",
                    "Rank Team")
                .get(part));
        assertThat(
                (Boolean)
                    projector.driver.executeScript(
                        "return document.documentElement.scrollHeight <= innerHeight"
                            + " && [...document.querySelectorAll('bdi')].every(name => name.scrollWidth <= name.clientWidth)"))
            .as(part)
            .isTrue();
        projector.assertPageIsSound();
      }
    }
  }

  private static Document seats(TournamentDay day, String name) {
    return Api.anyone().get(path(day) + "/seats?name=" + name).page();
  }

  private static String path(TournamentDay day) {
    return "/competitions/" + day.id();
  }
}
