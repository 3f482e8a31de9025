package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.text.Fault;
import org.junit.jupiter.api.Test;

/** Tables of three, drop-in games, and games in which the winner deals. */
@QuarkusTest
class HouseTablesTest {
  private static final String DRAW = "{'type': 'draw'}";

  private final Night first =
      Night.start(
          Api.administrator(),
          "'rules': {'base': 'hkma', 'winds': 1}, 'date': '2026-03-13'",
          "link",
          "A",
          "B",
          "C",
          "D",
          "E",
          "F",
          "G");
  private final String club = "clubs/" + first.club();
  private final String competition = "competitions/" + first.competition();

  private static String selfDraw(char winner) {
    return "{'type': 'win', 'winner': '" + winner + "', 'selfDraw': true, 'faan': 3}";
  }

  private Night start(String game) {
    first.post("games/" + first.game() + "/finish", "").ok();
    return new Night(
        first.api(),
        first.club(),
        first.competition(),
        first.post(competition + "/games", game).id(),
        first.players());
  }

  private String tablePoints() {
    String season =
        first
            .post(
                club + "/seasons",
                "{'name': 'Year', 'from': '2026-01-01', 'to': '2026-12-31', 'rankBy': 'table-points'}")
            .id();
    return first.column("seasons/" + season + "/standings", "score");
  }

  private void change(Night table, char leaving, char taking) {
    table
        .post(
            "games/" + table.game() + "/chairs",
            "{'leaving': '%c', 'taking': '%c'}".formatted(leaving, taking))
        .ok();
  }

  @Test
  void aGameOfThreeReachesEveryRecord() {
    Night three = start("{'seats': ['A', 'B', 'C']}");
    three.play(selfDraw('B'), win('A', 'C', 4), "{'type': 'false-win', 'offender': 'C'}");

    assertThat(three.deals()).isEqualTo("east:A east:B east:C over");
    assertThat(three.standings()).isEqualTo("176 160 -336 0");
    assertThat(three.state().at("/hands/1/seats"))
        .extracting(JsonNode::asText)
        .containsExactly(three.players().get(1), three.players().get(2), three.players().get(0));
    assertThat(
            three.api().get("games/" + three.game() + "/table").ok().at("/prices/3/robbed").asInt())
        .isEqualTo(32);
    assertThat(tablePoints()).isEqualTo("4 2 1 0");
    assertThat(three.column(club + "/ratings", "hands")).isEqualTo("3 3 3");
    assertThat(
            three.api().get("players/" + three.players().get(0) + "/record").ok().get("headToHead"))
        .hasSize(2);
    assertThat(three.api().get(club + "/hands.csv").text().lines())
        .contains("2026-03-13,\"Friday\",2,2,\"B\",\"C\",\"A\",,0,-64,64,,,\"A\",\"C\",4");
    assertThat(
            three
                .api()
                .get(three.state().at("/hands/0/page").asText())
                .page()
                .select(".payments li"))
        .hasSize(3);

    // A cap of 3 makes the win 32, and the false win 8 to each.
    three
        .post(
            competition + "/amend",
            "{'reason': 'Agreed', 'rules': {'base': 'hkma', 'winds': 1, 'cap': 3}}")
        .ok();
    assertThat(three.column("statements/" + three.post(club + "/statements", "{}").id(), "play"))
        .startsWith("24.00 40.00 -64.00");
    three.verify();
    assertThat(three.api().get("admin/verify?club=" + three.club()).ok().get("repriced")).isEmpty();
  }

  @Test
  void totalsHaveANorthOnlyAtATableOfFour() {
    String chips = "{'east': 130, 'south': 100, 'west': 70, 'stack': 100";
    first.post("games/" + first.game() + "/totals", chips + "}").refused(400, "missing-field");
    String totals = "games/" + start("{'seats': ['A', 'B', 'C']}").game() + "/totals";

    first.post(totals, chips + ", 'north': 100}").refused(422, "bad-value");
    first.post(totals, chips.replace("70", "71") + "}").refused(422, "unbalanced");
    assertThat(first.post(totals, chips + "}").ok().get("paperTotals")).hasToString("[30,0,-30]");
    assertThat(first.standings()).isEqualTo("30 0 -30 0");
  }

  @Test
  void theDrawUsesThreesOnlyWhenAsked() {
    first.post("games/" + first.game() + "/finish", "").ok();
    first.post(competition + "/attendance", "{'arrived': ['E', 'F', 'G']}").ok();

    assertThat(first.post(competition + "/draw", "{}").ok().findValues("seats"))
        .extracting(JsonNode::size)
        .containsExactly(4);
    first.post(competition + "/draw", "{}").expect(Fault.TOO_FEW_WAITING.status());
    assertThat(
            first
                .post(competition + "/draw", "{'threePlayerTables': true}")
                .ok()
                .findValues("seats"))
        .extracting(JsonNode::size)
        .containsExactly(3);
  }

  @Test
  void aTournamentHasNeither() {
    String games =
        "competitions/"
            + first.post(club + "/competitions", "{'name': 'Cup', 'kind': 'tournament'}").id()
            + "/games";

    first.post(games, "{'seats': ['A', 'B', 'C']}").refused(422, "bad-value");
    first.post(games, "{'seats': ['A', 'B', 'C', 'D'], 'dropIn': true}").refused(422, "bad-value");
  }

  @Test
  void aDropInGameStaysOpenAndPlacesEverybodyByTheirOwnPoints() {
    Night table = start("{'seats': ['A', 'B', 'C', 'D'], 'dropIn': true}");
    table.play(win('D', 'A', 5), DRAW, DRAW, DRAW);
    change(table, 'D', 'E');
    table.play(win('B', 'E', 3));

    assertThat(table.state().get("dropIn").asBoolean()).isTrue();
    assertThat(table.deals()).endsWith("east:D east:A east:B");
    assertThat(table.api().get(competition + "/floor").ok().get("openGames")).hasSize(1);
    assertThat(table.api().get("/games/" + table.game()).page().select(".round")).isEmpty();
    table.post("games/" + table.game() + "/finish", "").ok();
    assertThat(tablePoints()).isEqualTo("0 2 1 4 0");
    table.verify();
  }

  @Test
  void aGuestWhoDroppedInTwiceUnderTwoNamesCanBeMerged() {
    Night table = start("{'seats': ['A', 'B', 'C', 'E'], 'dropIn': true}");
    table.play(win('E', 'A', 3));
    change(table, 'E', 'D');
    change(table, 'A', 'F');
    table.play(win('F', 'B', 4));

    table
        .post("players/" + table.players().get(4) + "/merge", "{'into': 'A'}")
        .expect(Fault.SHARED_A_TABLE.status());
    table.post("players/" + table.players().get(5) + "/merge", "{'into': 'E'}").ok();

    assertThat(table.standings()).isEqualTo("-32 -64 0 0 96");
    String games = table.column(competition + "/standings", "games");
    assertThat(games).as("the others also sat at the first game").isEqualTo("2 2 2 2 1");
    table
        .post("games/" + table.game() + "/chairs", "{'leaving': 'B', 'taking': 'E'}")
        .refused(422, "bad-value");
    table.post("games/" + table.game() + "/void", "{'reason': 'A trial'}").ok();
    table.post("games/" + table.game() + "/restore", "{}").ok();
    assertThat(table.column(competition + "/standings", "games")).isEqualTo("2 2 2 2 1");
    table.verify();
  }

  @Test
  void twoNamesThatAreMergedWhileTheirGameIsVoidPlayedItOnce() {
    Night table = start("{'seats': ['A', 'B', 'C', 'E'], 'dropIn': true}");
    change(table, 'E', 'D');
    change(table, 'A', 'F');
    table.post("games/" + table.game() + "/void", "{'reason': 'A trial'}").ok();
    table.post("players/" + table.players().get(5) + "/merge", "{'into': 'E'}").ok();
    table.post("games/" + table.game() + "/restore", "{}").ok();

    assertThat(table.column(competition + "/standings", "games")).isEqualTo("2 2 2 2 1");
    table.verify();
  }

  @Test
  void aGameInWhichTheWinnerDealsClosesAfterItsFourthDealer() {
    Night horses =
        first.anotherCompetition(
            "'rules': {'base': 'hkma', 'winds': 1, 'dealerStays': 'winner-deals'}");
    String floor = "competitions/" + horses.competition() + "/floor";

    horses.play(selfDraw('D'), DRAW, selfDraw('B'), selfDraw('D'));
    assertThat(horses.api().get(floor).ok().get("openGames")).hasSize(1);
    horses.verify();
    horses.play(selfDraw('C'));

    assertThat(horses.deals()).isEqualTo("east:A east:D east:D east:B east:D over");
    assertThat(horses.api().get(floor).ok().get("openGames")).isEmpty();
    horses.verify();
  }
}
