package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.faanbook.archive.ArchiveCheck;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SidePaymentsTest {
  private static final String KONG =
      "{'reason': 'Kong', 'points': {'A': 6, 'B': -2, 'C': -2, 'D': -2}}";

  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '0.5', 'date': '2026-03-13'",
          "link",
          "Mei",
          "José",
          "陳大文",
          "Peter",
          "May");
  private final String club = "clubs/" + night.club();
  private final String game = "games/" + night.game();

  private Reply pay(String body) {
    return night.post(game + "/side-payments", body);
  }

  private Reply strike(String payment) {
    return night.post("side-payments/" + payment + "/void", "{'reason': 'Not a kong'}");
  }

  private Document page(String path) {
    return night.api().get("/" + path).page();
  }

  /** The totals at which the lines of the night's chart end, best first. */
  private List<String> chartEnds() {
    return page("competitions/" + night.competition()).select(".chart li b").eachText();
  }

  @Test
  void itCountsEverywhereUntilItIsVoided() throws IOException {
    String season =
        night
            .post(club + "/seasons", "{'name': 'Year', 'from': '2026-01-01', 'to': '2026-12-31'}")
            .id();
    night.play(win('B', 'C', 3));
    String kong = pay(KONG).id();
    night.play(win('B', 'D', 3));

    assertThat(night.totals()).isEqualTo("6 62 -34 -34");
    assertThat(night.deals()).isEqualTo("east:A east:B east:B");
    assertThat(night.state().at("/sidePayments/0/afterHands").asInt()).isEqualTo(1);
    assertThat(night.standings()).isEqualTo("6 62 -34 -34");
    assertThat(night.column(club + "/standings", "hands")).startsWith("2 2 2 2");
    assertThat(night.column("seasons/" + season + "/standings", "points"))
        .isEqualTo("6 62 -34 -34");
    assertThat(night.balances()).startsWith("3.00 31.00 -17.00 -17.00");
    assertThat(page(game).select(".line .headline").eachText())
        .containsExactly("José won off 陳大文", "Kong", "José won off Peter");
    assertThat(chartEnds()).containsExactly("+62", "+6", "−34", "−34");
    assertThat(night.api().get(club + "/hands.csv").text().lines())
        .contains("2026-03-13,\"Friday\",1,,\"Mei\",\"José\",\"陳大文\",\"Peter\",6,-2,-2,-2,,,,");

    assertThat(strike(kong).ok().get("voided").asBoolean()).isTrue();
    strike(kong).refused(409, "already-done");

    assertThat(night.state().has("sidePayments")).isFalse();
    assertThat(night.standings()).isEqualTo("0 64 -32 -32");
    assertThat(night.balances()).startsWith("0.00 32.00 -16.00 -16.00");
    assertThat(page(game).select(".line.struck .headline").text()).isEqualTo("Kong");
    assertThat(chartEnds()).containsExactly("+64", "0", "−32", "−32");
    assertThat(night.api().get(club + "/hands.csv").text().lines()).hasSize(3);
    night.verify();
    byte[] archive = night.api().get(club + "/archive").response().asByteArray();
    assertThat(ArchiveCheck.of(new ByteArrayInputStream(archive)).scored()).isEqualTo(2);
  }

  @Test
  void theExportImportedAgainAddsNothing() {
    String three =
        "games/"
            + night
                .post(
                    "competitions/" + night.competition() + "/games", "{'seats': ['A', 'B', 'E']}")
                .id();
    night.play(win('B', 'C', 3), win('A', 'D', 4));
    night.post(three + "/hands", win('E', 'A', 5)).created();
    pay(KONG).created();
    pay("{'reason': 'Horse', 'points': {'C': 8, 'D': -8}}").created();
    byte[] export = night.api().get(club + "/hands.csv").response().asByteArray();

    JsonNode again = night.api().send("POST", club + "/imports/scores", export).ok();

    assertThat(again.get("hands").asInt()).isEqualTo(5);
    assertThat(again.get("added").asInt()).isZero();
  }

  @Test
  void aLeaversPointsOnPaperTakeItIn() {
    TournamentDay day = TournamentDay.of(4);
    String table = day.seat("1 2 3 4").get(0);
    List<String> players = day.players();
    day.api()
        .post(
            "games/" + table + "/side-payments",
            "{'reason': 'Kong', 'points': {'%s': 2, '%s': -2}}"
                .formatted(players.get(0), players.get(1)))
        .created();

    day.post("entrants/substitute", "{'leaving': '#1', 'name': 'Substitute', 'points': 30}").ok();
    day.totals(table, 100, -100, 0, 0);

    JsonNode totals = day.api().get("games/" + table).ok().get("totals");
    assertThat(totals).extracting(JsonNode::asInt).containsExactly(30, -100, 0, 0, 70);
  }

  @Test
  void aBadOneRecordsNothing() {
    int events = night.events().size();

    pay("{'reason': 'Kong', 'points': {'A': 6, 'B': -2}}").refused(422, "unbalanced");
    pay("{'reason': 'Kong', 'points': {'A': 2, 'E': -2}}").refused(422, "not-at-table");
    pay("{'reason': 'Kong', 'points': {'A': null}}").refused(400, "missing-field");
    pay("{'reason': 'Kong', 'points': {'Mei': 2, 'B': -2}}").refused(400, "bad-field");
    pay("{'reason': 'Kong', 'points': {'A': 2, 'B': -2}, 'version': 7}").refused(409, "stale-game");

    assertThat(night.events()).hasSize(events);
  }

  @Test
  void aStatementKeepsItAndTheNextAdjustsForItsVoid() {
    String kong = pay(KONG).id();
    String first = night.post(club + "/statements", "{}").id();
    strike(kong).ok();
    pay("{'reason': 'Late', 'points': {'A': -10, 'B': 10}}").created();
    String second = night.post(club + "/statements", "{}").id();

    assertThat(night.column("statements/" + first, "play")).isEqualTo("3.00 -1.00 -1.00 -1.00");
    assertThat(night.column("statements/" + second, "adjustments"))
        .isEqualTo("-8.00 6.00 1.00 1.00");
    String own =
        "players/" + night.players().get(0) + "/statement/" + night.competition() + "?statement=";
    assertThat(page(own + first).text()).contains("Kong As it was then Game 1 · Side payment +6");
    assertThat(page(own + second).text())
        .contains("Kong Voided Game 1 · Side payment −6", "Late Game 1 · Side payment −10");
  }

  @Test
  void itFollowsItsGamesVoidAnAmendmentAMergeAndAnErasure() {
    night.play(win('A', 'B', 6));
    String kong = pay(KONG.replace("Kong", "Kong by Peter")).id();

    night.post(game + "/void", "{'reason': 'A trial'}").ok();
    assertThat(night.balances()).doesNotContainPattern("[1-9]");
    assertThat(chartEnds()).isEmpty();
    pay(KONG).refused(409, "voided");
    strike(kong).refused(409, "voided");
    night.post(game + "/restore", "{}").ok();
    night
        .post(
            "competitions/" + night.competition() + "/amend",
            "{'reason': 'Agreed', 'rules': {'base': 'hkma', 'cap': 4}}")
        .ok();
    assertThat(night.standings()).isEqualTo("70 -66 -2 -2");
    assertThat(chartEnds()).containsExactly("+70", "−2", "−2", "−66");

    night.post("players/" + night.players().get(0) + "/merge", "{'into': 'E'}").ok();
    night.post("players/" + night.players().get(3) + "/erase", "").ok();
    assertThat(night.standings()).isEqualTo("-66 -2 -2 70");
    assertThat(night.state().at("/sidePayments/0/reason").asText())
        .startsWith("Kong by ")
        .doesNotContain("Peter");
    strike(kong).ok();
    night.verify();
    night.rebuild();
    assertThat(night.standings()).isEqualTo("-64 0 0 64");
  }

  @Test
  void aTournamentTableThatHasOneIsNotRedrawn() {
    TournamentDay day =
        new TournamentDay(
            night.api(),
            night.club(),
            night.post(club + "/competitions", "{'name': 'Cup', 'kind': 'tournament'}").id(),
            new ArrayList<>());
    day.enter(4, "");
    String table = "games/" + TournamentDay.games(day.draw("random")).get(0);
    List<String> players = day.players();
    night
        .post(
            table + "/side-payments",
            "{'reason': 'Kong', 'points': {'%s': 2, '%s': -2}}"
                .formatted(players.get(0), players.get(1)))
        .created();

    assertThat(
            night
                .api()
                .get("competitions/" + day.id() + "/standings")
                .ok()
                .get("rows")
                .findValuesAsText("points"))
        .startsWith("2")
        .endsWith("-2");
    day.post("draft", "{'seating': 'random', 'redraw': true}").expect(409);
  }

  @Test
  void theClubsButtonsReachTheTable() {
    String buttons = club + "/side-buttons";
    night.post(buttons, "{'name': 'Kong', 'kind': 'each-pays', 'points': 2}").ok();
    night
        .post(buttons, "{'name': 'kong', 'kind': 'one-pays', 'points': 6}")
        .refused(422, "bad-value");
    night
        .post(buttons, "{'name': 'Free', 'kind': 'one-pays', 'points': 0}")
        .refused(422, "bad-value");
    JsonNode both =
        night.post(buttons, "{'name': 'Fine', 'kind': 'pays-each', 'points': 0.5}").ok();

    night.post(buttons + "/" + both.at("/buttons/0/id").asText() + "/remove", "").ok();
    night.verify();

    JsonNode offered = night.api().get(game + "/table").ok().get("sideButtons");
    assertThat(offered)
        .extracting(
            each ->
                each.get("name").asText()
                    + " "
                    + each.get("kind").asText()
                    + " "
                    + each.get("points"))
        .containsExactly("Fine pays-each 0.5");
  }
}
