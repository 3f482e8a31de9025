package org.faanbook.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Called wins, house patterns, notes, self-draw prices and named stakes, through a club's whole
 * record.
 */
@QuarkusTest
class CallsTest {
  private static final String HOUSE =
      "'housePatterns': [{'id': 'jade', 'name': 'Jade dragon 綠一色', 'faan': 'limit'}, {'id': 'kong', 'name': '=<b>Peter, kong', 'faan': 1, 'most': 4}]";
  private static final String RULES = "{'base': 'hkma', 'multipleWinners': true, " + HOUSE + "}";
  private static final String SETS =
      "'hand': {'sets': [{'tiles': '123m'}, {'tiles': '456m'}, {'tiles': '789m'}, {'tiles': '777z'}, {'tiles': '44z'}]}";

  @Inject DataSource database;

  private static String win(String fields) {
    return "{'type': 'win', 'winner': 'B', 'discarder': 'C', " + fields + "}";
  }

  @Test
  void aCalledWinReachesItsPageTheStatisticsAndTheDownloads() {
    Night night = Night.under(RULES);
    JsonNode hand =
        night
            .log(win("'called': ['half-flush', 'kong', 'kong'], 'note': 'on the <i>last</i> tile'"))
            .created();

    // 3 + 1 + 1 faan make a unit of 24, and the discarder pays four.
    assertThat(night.totals()).isEqualTo("0 96 -96 0");
    assertThat(hand.get("called"))
        .map(JsonNode::asText)
        .containsExactly("half-flush", "kong", "kong");
    assertThat(hand.get("note").asText()).isEqualTo("on the <i>last</i> tile");
    Document page = night.api().get(hand.get("page").asText()).page();
    assertThat(page.select(".patterns tr").eachText())
        .containsExactly(
            "Pattern Faan",
            "Half flush 混一色 3",
            "=<b>Peter, kong 1",
            "=<b>Peter, kong 1",
            "Total 5");
    assertThat(page.select("#note").text()).isEqualTo("on the <i>last</i> tile");
    Document player = night.api().get("/players/" + night.players().get(1)).page();
    assertThat(player.select("#patterns tbody tr").eachText())
        .containsExactly("Half flush 1", "=<b>Peter, kong 1");
    assertThat(player.select("#best").text()).contains("5 faan", "Half flush");
    assertThat(night.api().get("/competitions/" + night.competition() + "/rules").page().text())
        .contains("Jade dragon 綠一色 House pattern Limit", "up to 4 times");

    Reply sheet = night.api().get("clubs/" + night.club() + "/hands.csv");
    assertThat(sheet.text())
        .contains(
            "Faan,Patterns,Note",
            ",5,\"Half flush, =<b>Peter, kong, =<b>Peter, kong\",\"on the <i>last</i> tile\"");
    String other = night.api().post("clubs", "{'name': 'Other'}").id();
    assertThat(
            night
                .api()
                .send("POST", "clubs/" + other + "/imports/scores", sheet.response().asByteArray())
                .created()
                .at("/totals/José")
                .asInt())
        .isEqualTo(96);
  }

  @Test
  void callsAndNotesCanBeCorrectedAndErased() {
    Night night = Night.under(RULES);
    night.play(
        win("'called': ['all-pungs'], 'note': 'wrong'"),
        "{'type': 'multiple-win', 'discarder': 'D', 'note': 'Peter again', 'wins': [{'winner': 'A', 'called': ['jade']}, {'winner': 'B', "
            + SETS
            + ", 'called': ['kong']}]}",
        "{'type': 'draw', 'note': 'tea'}");
    night
        .correct(1, "'replacement': " + win("'called': ['all-pungs', 'no-such']"))
        .refused(400, "bad-field");
    night
        .correct(1, "'replacement': " + win("'called': ['full-flush'], 'note': 'right'"))
        .created();
    night
        .post(
            "games/" + night.game() + "/seat-swaps", "{'reason': 'x', 'first': 'C', 'second': 'D'}")
        .created();
    assertThat(night.state().get("hands").findValuesAsText("note"))
        .containsExactly("right", "Peter again", "tea");
    // The swap gives C's 192 for 7 faan to D, and D's 512 and 96 to C.
    assertThat(night.totals()).isEqualTo("512 288 -608 -192");
    assertThat(
            night
                .api()
                .get("players/" + night.players().get(1) + "/patterns")
                .ok()
                .findValuesAsText("id"))
        .containsExactly("dragon-pung", "full-flush", "half-flush", "kong");

    String erase = "players/" + night.players().get(3) + "/erase";
    List<String> texts =
        night.post(erase + "?preview=true", "{}").ok().get("texts").findValuesAsText("id");
    night.post(erase, "{'texts': ['" + String.join("', '", texts) + "']}").ok();
    night.verify();
    night.rebuild();
    assertThat(night.state().toString()).doesNotContain("Peter").contains(" again", ", kong");
    assertThat(night.api().get("competitions/" + night.competition()).text())
        .doesNotContain("Peter");
    assertThat(night.events().toString()).doesNotContain("Peter");
  }

  @Test
  void anAmendmentScoresCallsAgainAndCountsNothingThatIsUnknown() {
    Night night = Night.under("{'base': 'hkma-2025', 'flowers': false, " + HOUSE + "}");
    String tiles = night.log(win(SETS)).created().get("page").asText();
    night.play(win("'called': ['half-flush', 'closed-hand', 'kong', 'kong']"));
    String amend = "competitions/" + night.competition() + "/amend";
    int events = night.events().size();
    night
        .post(
            amend,
            "{'reason': 'x', 'rules': {'base': 'hkma-2025', 'flowers': false, " + HOUSE + "}}")
        .ok();
    assertThat(night.events()).as("the same rules change nothing").hasSize(events);
    assertThat(night.totals()).isEqualTo("0 160 -160 0");

    night.post(amend, "{'reason': 'x', 'rules': 'hkma'}").ok();

    // The first hand keeps its 4 faan. The second gains the closed hand, and loses its kongs.
    assertThat(night.totals()).isEqualTo("0 128 -128 0");
    assertThat(night.api().get(tiles).page().select(".left-out").text())
        .contains("Closed hand", "was not recorded");
    assertThat(night.state().at("/hands/0/hand").toString())
        .doesNotContain("winningTile", "exposed");
    night.verify();
  }

  @Test
  void aClubsOwnPatternsPassToItsNightsWithNoNameInTheLog() throws SQLException {
    Night first = Night.under("'hkma'");
    first.post("clubs/" + first.club() + "/rules", "{'rules': " + RULES + "}").ok();
    Night night = first.anotherCompetition("'kind': 'night'");
    night.play(win("'called': ['jade'], 'note': 'at last'"));

    byte[] sheet = "Date,Mei,José,陳大文,Peter\n2026-03-01,8,-8,0,0\n".getBytes(UTF_8);
    night.api().send("POST", "clubs/" + night.club() + "/imports/scores", sheet).created();

    assertThat(night.state().at("/hands/0/patterns/0/name").asText()).isEqualTo("Jade dragon 綠一色");
    assertThat(
            Sql.run(
                database,
                "select string_agg(body, ' ') from event where club_id = '" + night.club() + "'"))
        .contains("jade")
        .doesNotContain("Jade dragon", "at last");
    night.verify();
  }

  /**
   * A 3 faan discard is 32 points on scale 1, and 8 on the quarter scale. The name fixes the money.
   */
  @ParameterizedTest
  @CsvSource({"hkma, 二五雞, 8.00", "hkma, 五一, 16.00", "hkma, 一二蚊, 32.00", "wikipedia, 二五雞, 8.00"})
  void aStakeCanBeGivenByName(String preset, String name, String won) {
    Night night = Night.under("'" + preset + "', 'stake': '" + name + "'");
    night.play(Night.win('A', 'B', 3));
    assertThat(night.balances()).startsWith(won + " -" + won);
  }
}
