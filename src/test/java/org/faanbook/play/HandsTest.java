package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
public class HandsTest {
  public static final String DRAW = "{'type': 'draw'}";
  static final String HALF_FLUSH =
      "{'concealed': '123m456m789m1z', 'melds': [{'kind': 'pung', 'tiles': '777z'}], 'winningTile': '1z'}";

  @Test
  void aNightGoesFromDeclaredWinsToASettlement() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '0.25'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "Peter");

    JsonNode first =
        night
            .log("{'type': 'win', 'winner': 'B', 'discarder': 'C', 'hand': " + HALF_FLUSH + "}")
            .created();
    assertThat(first.get("number").asInt()).isEqualTo(1);
    assertThat(first.get("faan").asInt()).isEqualTo(4);
    assertThat(first.get("patterns").findValuesAsText("id"))
        .containsExactly("half-flush", "dragon-pung");
    assertThat(night.byPlayer(first.get("payments"))).isEqualTo("0 64 -64 0");

    night.play(
        "{'type': 'win', 'winner': 'B', 'selfDraw': true, 'faan': 5}", DRAW, win('D', 'C', 3));
    night.play(win('A', 'D', 4));
    assertThat(night.deals()).isEqualTo("east:A east:B east:B east:C east:D south:A");
    assertThat(night.totals()).isEqualTo("16 208 -144 -80").isEqualTo(night.standings());
    assertThat(night.balances()).isEqualTo("4.00 52.00 -36.00 -20.00");

    night
        .post("clubs/" + night.club() + "/payments", "{'from': 'D', 'to': 'B', 'amount': '16'}")
        .created();
    assertThat(night.standings()).isEqualTo("16 208 -144 -80");
    assertThat(night.api().get("clubs/" + night.club() + "/settlement.csv").text().split("\r\n"))
        .containsExactlyInAnyOrder(
            "\uFEFFFrom,To,Amount,Currency",
            "\"陳大文\",\"José\",36.00,HKD",
            "\"Peter\",\"Mei\",4.00,HKD");
  }

  @Test
  void theGameSuppliesTheWinds() {
    Night night = Night.under("'hkma'");
    night.play(DRAW, DRAW, DRAW, DRAW, DRAW);

    // South round, B deals: C is south, and a south pung counts twice.
    JsonNode hand =
        night
            .log(
                "{'type': 'win', 'winner': 'C', 'discarder': 'A', 'hand': "
                    + HALF_FLUSH.replace("777z", "222z")
                    + "}")
            .created();

    assertThat(hand.get("patterns").findValuesAsText("id"))
        .containsExactly("half-flush", "seat-wind", "round-wind");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'rules': 'hkma'                                                           | east:A east:A east:B east:C
          'rules': {'base': 'hkma', 'dealerStays': 'on-win-or-draw'}                | east:A east:A east:A east:B
          'rules': {'base': 'hkma', 'dealerStays': 'never'}                         | east:A east:B east:C east:D
          'kind': 'tournament', 'rules': 'hkma'                                     | east:A east:B east:C east:D
          'kind': 'tournament', 'rules': {'base': 'hkma', 'dealerStays': 'on-win'}  | east:A east:A east:B east:C
          """)
  void theDealPassesAsTheRulesSay(String terms, String deals) {
    Night night = Night.under("'hkma'").anotherCompetition(terms);

    night.play(win('A', 'B', 3), DRAW, "{'type': 'false-win', 'offender': 'D'}");

    assertThat(night.deals()).isEqualTo(deals);
  }

  @Test
  void aTournamentGameIsSixteenHandsForNoMoney() {
    Night night = Night.under("'hkma'").anotherCompetition("'kind': 'tournament', 'rules': 'hkma'");

    IntStream.range(0, 16).forEach(hand -> night.play(win('A', 'B', 3)));

    assertThat(night.deals()).endsWith("north:C north:D over");
    night.log(DRAW).refused(409, "game-over");
    assertThat(night.standings()).isEqualTo("512 -512 0 0");
    assertThat(night.balances()).isEqualTo("0.00 0.00 0.00 0.00");
  }

  @Test
  void aGameEndsAsItStands() {
    Night night = Night.under("'hkma'");
    night.play(win('B', 'C', 3));

    night.post("games/" + night.game() + "/finish", "").ok();
    int events = night.events().size();
    night.post("games/" + night.game() + "/finish", "").ok();

    assertThat(night.events()).hasSize(events);
    assertThat(night.deals()).isEqualTo("east:A over");
    night.log(DRAW).refused(409, "game-over");
  }

  @Test
  void aFalseWinPaysEachPlayerOneUnitAtTheCap() {
    Night night = Night.under("{'base': 'san-francisco', 'cap': 8}");

    night.play("{'type': 'false-win', 'offender': 'B'}");

    assertThat(night.totals()).isEqualTo("64 -192 64 64");
    assertThat(night.column("clubs/" + night.club() + "/standings", "wins")).isEqualTo("0 0 0 0");
  }

  @Test
  void aPenaltyThatNobodyReceivesGoesToTheClub() {
    Night night = Night.under("{'base': 'hkma', 'falseWin': {'to': 'club', 'points': 512}}");
    String club = "clubs/" + night.club();

    night.play("{'type': 'false-win', 'offender': 'B'}");

    assertThat(night.standings()).isEqualTo("0 -512 0 0");
    JsonNode clubRow = night.api().get(club + "/balances").ok().at("/rows/0");
    assertThat(clubRow.get("player").isNull()).isTrue();
    assertThat(clubRow.get("amount").textValue()).isEqualTo("512.00");
    night
        .post(
            club + "/payments",
            night.api().get(club + "/settlement").ok().at("/transfers/0").toString())
        .created();
    assertThat(night.api().get(club + "/balances").ok().findValuesAsText("amount"))
        .containsOnly("0.00");
  }

  @Test
  void severalWinnersArePricedAsIfAloneAndPayEachOtherNothing() {
    Night night = Night.under("{'base': 'hkma', 'multipleWinners': true, 'payment': 'half'}");

    night.play(
        "{'type': 'multiple-win', 'discarder': 'C', 'wins': [{'winner': 'B', 'hand': "
            + HALF_FLUSH
            + "}, {'winner': 'A', 'faan': 3}]}");

    assertThat(night.totals()).isEqualTo("24 48 -48 -24");
    assertThat(night.deals()).isEqualTo("east:A east:A");
    assertThat(night.column("clubs/" + night.club() + "/standings", "dealIns"))
        .isEqualTo("0 0 1 0");

    night.correct(1, "'void': true").created();
    assertThat(night.balances()).isEqualTo("0.00 0.00 0.00 0.00");
  }

  @Test
  void severalWinnersMustBePossibleTogether() {
    String pair =
        "{'type': 'multiple-win', 'discarder': 'C', 'wins': [{'winner': 'B', 'hand': "
            + HALF_FLUSH
            + "}, %s]}";
    Night.under("'hkma'")
        .log(pair.formatted("{'winner': 'A', 'faan': 3}"))
        .refused(422, "multiple-winners-not-played");

    Night night = Night.under("{'base': 'hkma', 'multipleWinners': true}");
    night.log(pair.formatted("{'winner': 'B', 'faan': 3}")).refused(422, "impossible-conditions");
    night.log(pair.formatted("{'winner': 'C', 'faan': 3}")).refused(422, "impossible-conditions");
    night
        .log(pair.formatted("{'winner': 'A', 'faan': 3, 'liable': 'B'}"))
        .refused(422, "impossible-conditions");
    night
        .log(pair.formatted("{'winner': 'A', 'hand': " + HALF_FLUSH + "}"))
        .refused(422, "impossible-tiles");
    night
        .log(
            pair.formatted(
                "{'winner': 'A', 'hand': "
                    + HALF_FLUSH.replace("777z", "666z").replace("1z", "2z")
                    + "}"))
        .refused(422, "impossible-tiles");
    assertThat(
            night
                .log(pair.formatted("{'winner': 'A', 'faan': 2}"))
                .refused(422, "below-minimum")
                .get("field")
                .asText())
        .isEqualTo("wins[1].faan");
    night.play(
        pair.formatted("{'winner': 'A', 'hand': " + HALF_FLUSH.replace("777z", "666z") + "}"));
    assertThat(night.totals()).isEqualTo("64 64 -128 0");
  }

  @Test
  void clubStandingsAddUpItsCompetitionsAndTiesShareARank() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'D', 4), win('B', 'C', 3));
    night.anotherCompetition("'rules': 'hkma', 'stake': '0.5'").play(win('B', 'D', 3));

    String standings = "clubs/" + night.club() + "/standings";
    assertThat(night.column(standings, "points")).isEqualTo("64 64 -32 -96");
    assertThat(night.api().get(standings).ok().findValuesAsText("rank"))
        .containsExactly("1", "1", "3", "4");
    assertThat(night.balances()).isEqualTo("64.00 48.00 -32.00 -80.00");
  }

  @Test
  void totalsAreRoundedNotHands() {
    Night night =
        Night.under("'hkma'")
            .anotherCompetition(
                "'rules': {'base': 'wikipedia', 'minimum': 0, 'payment': 'half'}, 'stake': '0.01'");

    // Each hand brings one cent, of which B owes a half and C and D a quarter each.
    night.play(win('A', 'B', 0));
    assertThat(night.balances()).isEqualTo("0.01 -0.01 0.00 0.00");
    night.play(win('A', 'B', 0), win('A', 'B', 0), win('A', 'B', 0));
    assertThat(night.balances()).isEqualTo("0.04 -0.02 -0.01 -0.01");
  }

  @Test
  void whateverIsCreatedCanBeReadAtItsLocation() {
    Night night = Night.under("'hkma'");
    String club = "clubs/" + night.club();

    for (Reply reply :
        List.of(
            night.post("clubs", "{'name': 'Another'}"),
            night.post(club + "/players", "{'name': 'Wing'}"),
            night.post(
                club + "/competitions",
                "{'name': 'Cup', 'kind': 'tournament', 'rules': 'hkma', 'date': '2026-03-13', 'plannedRounds': 4}"),
            night.post(
                "competitions/" + night.competition() + "/games",
                "{'seats': ['D', 'C', 'B', 'A']}"),
            night.log(DRAW),
            night.correct(1, "'void': true"),
            night.post(club + "/payments", "{'from': 'A', 'to': 'B', 'amount': '0.01'}"))) {
      JsonNode read = night.api().get(reply.response().header("Location")).ok();
      assertThat(read.get("id").asText()).isEqualTo(reply.id());
      assertThat(read.get("page")).isEqualTo(reply.json().get("page"));
      if (read.has("page")) {
        Api.anyone().get(read.get("page").asText()).page();
      }
    }
  }
}
