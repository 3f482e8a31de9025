package org.faanbook.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * In March, Mei (A) wins 96 off Peter (D), and José (B) 32 off 陳大文 (C). In April, Peter wins 64 off
 * Mei.
 */
@QuarkusTest
class LeaguesTest {
  private Night march;
  private Night april;
  private String club;

  @BeforeEach
  void playTwoNights() {
    march =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'date': '2026-03-13'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Wing",
            "Sam",
            "Ada",
            "Bo");
    club = "clubs/" + march.club();
    march.play(win('A', 'D', 5), win('B', 'C', 3));
    march.post("games/" + march.game() + "/finish", "").ok();
    april = march.anotherCompetition("'rules': 'hkma', 'date': '2026-04-03'");
    april.play(win('D', 'A', 4));
  }

  private Reply newSeason(String rules) {
    return march.post(
        club + "/seasons",
        "{'name': 'Spring', 'from': '2026-03-01', 'to': '2026-05-31'"
            + (rules.isEmpty() ? "" : ", " + rules)
            + "}");
  }

  private String season(String rules) {
    return "seasons/" + newSeason(rules).id();
  }

  private String table(String season) {
    return Api.anyone()
        .get(season + "/standings")
        .ok()
        .get("rows")
        .valueStream()
        .map(
            row ->
                row.get("rank").asText()
                    + " "
                    + row.get("name").asText()
                    + " "
                    + row.get("score").asText())
        .collect(Collectors.joining(", "));
  }

  private Reply importSheet(String csv) {
    return march.api().send("POST", club + "/imports/scores", csv.getBytes(UTF_8));
  }

  @Test
  void overlappingSeasonsRankTheSameHandsInTheirOwnWays() {
    assertThat(table(season(""))).isEqualTo("1 José 32, 1 Mei 32, 3 Peter -32, 3 陳大文 -32");
    assertThat(table(season("'best': 1"))).isEqualTo("1 Mei 96, 2 Peter 64, 3 José 32, 4 陳大文 0");
    assertThat(table(season("'rankBy': 'placings', 'placePoints': [10, 5, 2]")))
        .isEqualTo("1 Mei 10, 1 Peter 10, 3 José 8.5, 4 陳大文 5.5");
    assertThat(
            table(
                season(
                    "'counts': {'except': ['"
                        + march.competition()
                        + "']}, 'least': {'hands': 2}")))
        .isEqualTo("null Peter 64, null José 0, null 陳大文 0, null Mei -64");

    String byGames = season("'rankBy': 'table-points'");
    assertThat(table(byGames))
        .as("April's game is not finished")
        .isEqualTo("1 Mei 4, 2 José 2, 3 陳大文 1, 4 Peter 0");
    april.post("games/" + april.game() + "/finish", "").ok();
    assertThat(table(byGames)).isEqualTo("1 Mei 4, 1 Peter 4, 3 José 3.5, 4 陳大文 2.5");
    assertThat(Api.anyone().get(byGames + "/standings.csv").text())
        .contains("3,\"José\",3.5,32,2,2,3,1,0,0");
    march.verify();
  }

  @Test
  void amendingKeepsWhatIsLeftOutAndBadRulesNameTheirField() {
    String season = season("'best': 1, 'rankBy': 'points-per-game'");

    assertThat(march.post(season + "/amend", "{'name': 'Ladder'}").ok().get("best").asInt())
        .isEqualTo(1);
    march.post(season + "/amend", "{'noBest': true}").ok();

    assertThat(table(season)).startsWith("1 José 16, 1 Mei 16");
    assertThat(newSeason("").created().has("rankBy")).isFalse();
    Map.of(
            "'rankBy': 'placings'",
            "placePoints",
            "'best': 0",
            "best",
            "'tablePoints': [1, 2, 3, 4]",
            "tablePoints",
            "'least': {'games': -1}",
            "least.games",
            "'counts': {'kinds': []}",
            "counts",
            "'counts': {'only': ['A']}",
            "counts.only")
        .forEach(
            (rules, field) ->
                assertThat(newSeason(rules).refused(422, "bad-value").get("field").asText())
                    .isEqualTo(field));
  }

  @Test
  void correctionsVoidsImportsAndMergesAllReachTheTable() {
    String season = season("'rankBy': 'points-and-table-points'");
    march.correct(1, "'replacement': " + win('A', 'D', 3)).created();
    april.post("competitions/" + april.competition() + "/void", "{'reason': 'A trial'}").ok();
    String corrected = "1 José 35, 1 Mei 35, 3 Peter -31.5, 3 陳大文 -31.5";
    assertThat(table(season)).isEqualTo(corrected);

    String sheet =
        importSheet("Date,Wing,José,Peter,陳大文\n2026-05-01,64,-64,0,0\n2026-05-01,0,0,32,-32\n")
            .id();
    march.post("players/" + march.players().get(4) + "/merge", "{'into': 'A'}").ok();
    assertThat(table(season)).isEqualTo("1 Mei 103, 2 Peter 2.5, 3 José -29, 4 陳大文 -62.5");

    march.post("imports/" + sheet + "/undo", "").ok();
    assertThat(table(season)).isEqualTo(corrected);
  }

  @Test
  void aHiddenTournamentIsInNoPublicTableOrRating() {
    String season = season("");
    String before = table(season) + ratings(march);
    Night open =
        march.anotherCompetition("'kind': 'tournament', 'rules': 'hkma', 'date': '2026-05-02'");
    open.play(win('C', 'B', 10));
    march.post("competitions/" + open.competition() + "/hide", "{}").ok();

    assertThat(table(season) + ratings(march)).isEqualTo(before);
    assertThat(
            Api.anyone()
                .get("/" + season + "/players/" + march.players().get(2))
                .page()
                .select("main")
                .text())
        .doesNotContain("512");
    assertThat(march.api().get(season + "/standings").ok().at("/rows/0/score").asInt())
        .isEqualTo(480);

    march.post("competitions/" + open.competition() + "/reveal", "").ok();
    assertThat(table(season)).startsWith("1 陳大文 480");
    assertThat(before).doesNotEndWith(ratings(march));
  }

  private static String ratings(Night night) {
    return Api.anyone()
        .get("clubs/" + night.club() + "/ratings")
        .ok()
        .get("rows")
        .valueStream()
        .map(
            row ->
                Stream.of("rank", "name", "rating", "low", "high", "hands")
                    .map(field -> row.get(field).asText())
                    .toList())
        .toList()
        .toString();
  }

  @Test
  void aCorrectionGivesTheRatingsThatTheRightHandWouldHave() {
    String right = ratings(march);

    march.correct(2, "'replacement': " + win('C', 'A', 9) + ", 'laterHands': 'keep'").created();
    assertThat(ratings(march)).isNotEqualTo(right);
    march.correct(2, "'replacement': " + win('B', 'C', 3) + ", 'laterHands': 'keep'").created();
    assertThat(ratings(march)).isEqualTo(right);

    String sheet = importSheet("Date,Mei,José,Peter,Wing\n2026-05-01,64,-64,0,0\n").id();
    assertThat(ratings(march)).contains("Wing");
    march.post("imports/" + sheet + "/undo", "").ok();
    assertThat(ratings(march)).isEqualTo(right);
  }

  /** Mei, José, 陳大文 and Peter each beat three of the other four, in three games scored on paper. */
  private void makeTheFirstFourStrong() {
    Night paper = march.anotherCompetition("'rules': 'hkma', 'date': '2026-05-08'");
    for (int game = 0; game < 12; game++) {
      List<String> seats =
          Stream.of(game % 4, 4 + game % 4, 4 + (game + 1) % 4, 4 + (game + 2) % 4)
              .map(march.players()::get)
              .map("'%s'"::formatted)
              .toList();
      String id =
          paper
              .post("competitions/" + paper.competition() + "/games", "{'seats': " + seats + "}")
              .id();
      paper
          .post(
              "games/" + id + "/totals",
              "{'east': 300, 'south': -100, 'west': -100, 'north': -100}")
          .ok();
    }
  }

  @Test
  void aDrawCanGroupOrBalanceTablesByRating() {
    makeTheFirstFourStrong();
    JsonNode rows = Api.anyone().get(club + "/ratings").ok().get("rows");
    assertThat(
            rows.valueStream().mapToInt(row -> row.get("rating").asInt()).average().orElseThrow())
        .isBetween(1499.5, 1500.5);
    String everyone = "['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']";

    for (String way : List.of("group", "balance")) {
      String night =
          march
              .post(club + "/competitions", "{'name': 'Friday', 'present': " + everyone + "}")
              .id();
      assertThat(
              strongAtEachTable(
                  march
                      .post("competitions/" + night + "/draw", "{'byRating': '" + way + "'}")
                      .ok()))
          .isEqualTo(way.equals("group") ? List.of(0L, 4L) : List.of(2L, 2L));

      String open =
          "competitions/"
              + march.post(club + "/competitions", "{'name': 'Open', 'kind': 'tournament'}").id();
      march.post(open + "/entrants", "{'players': " + everyone + "}").created();
      march.post(open + "/rounds?seed=rating", "{'seating': 'random'}").refused(422, "bad-value");
      assertThat(
              strongAtEachTable(
                  march
                      .post(
                          open + "/rounds?seed=rating",
                          "{'seating': '" + (way.equals("group") ? "swiss" : "knock-out") + "'}")
                      .created()))
          .isEqualTo(way.equals("group") ? List.of(0L, 4L) : List.of(2L, 2L));
    }
  }

  private List<Long> strongAtEachTable(JsonNode drawn) {
    return drawn
        .get("games")
        .valueStream()
        .map(
            game ->
                game.get("seats")
                    .valueStream()
                    .filter(seat -> march.players().indexOf(seat.asText()) < 4)
                    .count())
        .sorted()
        .toList();
  }

  @Test
  void anOrganiserSetsTheRulesAndAPlayerSeesWhatMadeTheirScore() {
    String past = season("'best': 1");
    String present =
        "seasons/"
            + march
                .post(
                    club + "/seasons",
                    "{'name': 'Ladder', 'from': '2026-01-01', 'to': '2999-01-01'}")
                .id();
    march
        .post("competitions/" + march.competition() + "/games", "{'seats': ['A', 'B', 'C', 'E']}")
        .created();

    try (Browser phone = new Browser()) {
      phone.join(march.club());
      phone.open("/" + present + "/edit");
      phone.choose("[name=rankBy]", "Places in each competition");
      phone.type("[name=placePoints]", "10 5 2");
      phone.type("[name=best]", "1");
      phone.set("[name='least.competitions']", "2");
      phone.assertPageIsSound();
      phone.submit("#ranking .primary");
      phone.sees(
          "#rule",
          "ranked by their places (10, 5, 2 in each competition), over their best 1 of all nights and tournaments, and need 2 competitions to earn a place.");

      phone.open("/" + club);
      phone.sees("#league", "To earn a place: 1 competition more");
      phone.assertPageIsSound();
      phone.submit("#league thead .name a");
      phone.sees("#league tbody tr:first-child", "José");
      phone.follow("Mei");
      phone.sees("#results .struck", "−64 points");
      phone.assertPageIsSound();
      phone.follow("Rating");
      phone.sees("#chances", "José");
      phone.assertPageIsSound();
      phone.open("/" + club + "/ratings");
      phone.sees("main", "Provisional");
      phone.open("/" + past + "?lang=zh");
      phone.sees("#league thead", "名次");
    }
    Document page = Api.anyone().get("/" + past).page();
    assertThat(page.select("#league .move").eachText())
        .as("Peter was last after March")
        .containsExactly("▲3", "▼1", "▼1");
    assertThat(Api.anyone().get("/" + club + "/honours").page().select(".honour li").eachText())
        .containsExactly("1Mei+96", "2Peter+64", "3José+32");
  }
}
