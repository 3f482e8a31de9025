package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Treasurer;
import org.junit.jupiter.api.Test;

@QuarkusTest
class VoidingTest {
  private static final String WHY = "{'reason': 'Only a trial'}";

  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '0.333'",
          "link",
          "Mei",
          "José",
          "陳大文",
          "Peter",
          "Wing");
  private final Treasurer treasurer = new Treasurer(night);
  private final String club = "clubs/" + night.club();
  private final String competition = "competitions/" + night.competition();

  @Test
  void aVoidGameOrNightLeavesEveryFigureAndARestoreBringsThemBack() {
    night.play(win('A', 'B', 3), win('C', 'A', 4));
    List<String> oneGame = figures();
    Night second = night.anotherGame();
    second.play(win('A', 'D', 7), win('A', 'C', 3), "{'type': 'false-win', 'offender': 'B'}");
    second.correct(2, "'replacement': " + win('A', 'B', 5)).created();
    String game = "games/" + second.game();
    night.post(game + "/totals", "{'east': 100, 'south': -11, 'west': -39, 'north': -50}").ok();
    List<String> twoGames = figures();
    assertThat(twoGames).doesNotContainAnyElementsOf(oneGame);

    assertThat(night.post(game + "/void", WHY).ok().get("voided").asBoolean()).isTrue();
    assertThat(figures()).isEqualTo(oneGame);
    assertThat(second.totals()).isEqualTo("100 -11 -39 -50");
    assertThat(night.api().get("/" + game).page().select("h1, #voided").text())
        .contains("Game 2 (void)", "Only a trial");

    night.post(competition + "/void", WHY).ok();
    assertThat(night.api().get(club + "/standings").ok().get("rows")).isEmpty();
    assertThat(night.standings()).isEmpty();
    assertThat(treasurer.balances()).isEmpty();
    assertThat(
            night
                .api()
                .get("players/" + night.players().get(0) + "/record")
                .ok()
                .findValues("hand"))
        .isEmpty();
    assertThat(night.api().get(club + "/hands.csv").text()).doesNotContain("Mei");
    assertThat(night.api().get(competition + "/summary.txt").text())
        .contains("void")
        .doesNotContain("Mei");
    assertThat(night.api().get("/" + club).page().select(".list .flag").text()).isEqualTo("Void");
    night.verify();

    night.post(competition + "/restore", "").ok();
    assertThat(figures()).isEqualTo(oneGame);
    night.post(game + "/restore", "{'reason': 'It was real'}").ok();
    assertThat(figures()).isEqualTo(twoGames);
    night.verify();
  }

  @Test
  void whatIsVoidRefusesEveryWriteAndAScorersRetryStillArrives() {
    String game = "games/" + night.game();
    Night scorer =
        night.as(
            Api.anyone()
                .bearing(night.post(game + "/scorer-links", "").created().get("token").asText()));
    Night firstHand = scorer.as(scorer.api().keyed("first"));
    String hand = firstHand.log(win('A', 'B', 3)).id();
    night.post(game + "/restore", "").refused(409, "already-done");

    for (String thing : List.of(game, competition)) {
      night.post(thing + "/void", WHY).ok();
      assertThat(firstHand.log(win('A', 'B', 3)).id()).isEqualTo(hand);
      assertThat(night.state().get("next").isNull()).isTrue();
      Stream.of(
              scorer.log(win('A', 'B', 3)),
              night.correct(1, "'void': true"),
              night.post(game + "/finish", ""),
              night.post(game + "/chairs", "{'leaving': 'A', 'taking': 'E'}"),
              night.post(thing + "/void", WHY))
          .forEach(reply -> reply.refused(409, "voided"));
      night.post(thing + "/restore", "{}").ok();
    }
    scorer.play(win('A', 'B', 3));

    night.post(competition + "/void", WHY).ok();
    Stream.of(
            night.post(competition + "/games", "{'seats': ['A', 'B', 'C', 'D']}"),
            night.post(competition + "/attendance", "{'arrived': ['E']}"),
            night.post(competition + "/draw", "{}"),
            night.post(competition + "/amend", "{'reason': 'x', 'stake': '1'}"),
            night.post(game + "/restore", ""))
        .forEach(reply -> reply.refused(409, "voided"));
  }

  @Test
  void aStatedNightComesBackAsAnAdjustmentAndItsPaymentStays() {
    night.post(competition + "/amend", "{'reason': 'x', 'stake': '1'}").ok();
    night.play(win('A', 'B', 3));
    JsonNode issued = treasurer.closePeriod();
    treasurer.pay('B', 'A', "32").created();

    night.post(competition + "/void", WHY).ok();

    assertThat(treasurer.balances()).isEqualTo("A -32.00, B 32.00");
    assertThat(treasurer.reread(issued).get("rows")).isEqualTo(issued.get("rows"));
    assertThat(treasurer.column(treasurer.closePeriod(), "adjustments"))
        .isEqualTo("A -32.00, B 32.00");
    night.post(competition + "/restore", "").ok();
    assertThat(treasurer.column(treasurer.closePeriod(), "adjustments"))
        .isEqualTo("A 32.00, B -32.00");
    night.verify();
  }

  @Test
  void aRestoreFollowsAMergeUnlessItWouldSeatOnePersonTwice() {
    night.play(win('A', 'B', 3));
    String game = "games/" + night.game();
    night.post(competition + "/void", WHY).ok();
    night.post("players/" + night.players().get(0) + "/merge", "{'into': 'E'}").ok();
    night.post(competition + "/restore", "").ok();
    assertThat(night.standings()).isEqualTo("-32 0 0 32");

    night.post(game + "/void", WHY).ok();
    night.post("players/" + night.players().get(1) + "/merge", "{'into': 'E'}").ok();

    assertThat(
            night.post(game + "/restore", "").refused(422, "shared-a-table").get("detail").asText())
        .contains("Game 1", "Wing");
    assertThat(night.standings()).isEmpty();
    night.verify();
  }

  @Test
  void anImportedNightCanBeAmendedVoidedAndUndoneWhileVoid() {
    String sheet =
        night
            .api()
            .post(
                club + "/imports/scores", "Date,Mei,José,Peter,Stranger\n2025-02-07,30,-10,0,-20\n")
            .id();
    String imported =
        "competitions/"
            + night.api().get(club + "/competitions").ok().at("/competitions/1/id").asText();
    night
        .post(
            imported + "/amend",
            "{'reason': 'x', 'stake': '2', 'date': '2025-02-14', 'rules': {'base': 'hkma', 'scale': 4}}")
        .ok();
    assertThat(night.balances()).isEqualTo("60.00 -20.00 0.00 0.00 0.00");

    night.post(imported + "/void", WHY).ok();
    assertThat(treasurer.balances()).isEmpty();
    night.post(imported + "/restore", "").ok();
    assertThat(night.balances()).isEqualTo("60.00 -20.00 0.00 0.00 0.00");

    night.post(imported + "/void", WHY).ok();
    night.post("imports/" + sheet + "/undo", "{}").ok();
    assertThat(treasurer.balances()).isEmpty();
    night.post(imported + "/restore", "").ok();
    assertThat(treasurer.balances()).isEmpty();
    assertThat(night.column(club + "/standings", "points")).isEqualTo("0 0 0 0");
    night.verify();
  }

  @Test
  void aTournamentsGameLeavesItsRankingAndItsPenaltiesGoWithTheTournament() {
    TournamentDay day = TournamentDay.of(4);
    String first = day.seat("1 2 3 4").get(0);
    day.totals(first, 30, 10, -10, -30);
    String second = day.seat("1 2 3 4").get(0);
    day.totals(second, -100, 0, 0, 100);
    day.post("penalties", "{'player': '#2', 'points': 5, 'reason': 'Late'}").created();
    Night books = new Night(day.api(), day.club(), day.id(), second, day.players());
    String standings = "clubs/" + day.club() + "/standings";

    day.post("games/" + second + "/void", WHY).ok();
    assertThat(day.column("points")).isEqualTo("30 5 -10 -30");
    openEveryPage(day);
    Stream.of("", "/manage", "/table")
        .forEach(page -> day.api().get("/games/" + second + page).expect(200));
    day.post("games/" + second + "/restore", "").ok();
    day.post("finish", "").ok();

    day.post("void", WHY).ok();
    assertThat(day.column("points")).isEqualTo("- - - -");
    assertThat(books.column(standings, "points")).isEmpty();
    openEveryPage(day);
    day.post("restore", "").ok();
    assertThat(day.column("points")).isEqualTo("-70 5 -10 70");
    assertThat(books.column(standings, "points")).isEqualTo("-70 5 -10 70");
    books.verify();
  }

  @Test
  void pastStandingsKeepAVoidGameAsPublishedAndDropItAsCorrected() throws InterruptedException {
    String then = night.log(win('A', 'B', 3)).created().get("recordedAt").asText();
    Thread.sleep(2);
    night.post("games/" + night.game() + "/void", WHY).ok();

    assertThat(night.column(club + "/standings?at=" + then, "points")).isEqualTo("32 -32 0 0");
    assertThat(night.column(club + "/standings?as=corrected&at=" + then, "points")).isEmpty();
    night.post("games/" + night.game() + "/restore", "").ok();
    assertThat(night.column(club + "/standings?as=corrected&at=" + then, "points"))
        .isEqualTo("32 -32 0 0");
  }

  private static void openEveryPage(TournamentDay day) {
    Stream.of(
            "",
            "/rounds",
            "/grid",
            "/seats",
            "/rulings",
            "/projector",
            "/entrants",
            "/amend",
            "/results",
            "/summary")
        .forEach(page -> day.api().get("/competitions/" + day.id() + page).expect(200));
  }

  /** Everything that is worked out from the hands. */
  private List<String> figures() {
    List<String> figures = new ArrayList<>();
    Stream.of(
            club + "/standings",
            club + "/standings?from=2000-01-01&at=2999-01-01T00:00&as=corrected",
            club + "/balances",
            club + "/hands.csv",
            competition + "/standings",
            competition + "/summary.txt",
            "players/" + night.players().get(0) + "/record")
        .forEach(path -> figures.add(night.api().get(path).expect(200).text()));
    figures.add(
        night.api().get("/" + competition).page().select("polyline").eachAttr("points").toString());
    return figures;
  }
}
