package org.faanbook.members;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.signups.Planned;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Visitor;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MyPageTest {
  private static Document page(Planned next, char member) {
    return next.member(member).get("/clubs/" + next.night().club() + "/me").page();
  }

  @Test
  void itShowsMySeatOrMyPlaceInTheQueueAndWhatIOwe() {
    Planned next = Planned.with("'places': 1, 'startsAt': '19:30', 'venue': '<b>Upstairs'");
    Night night = next.night();
    night
        .post(
            "clubs/" + night.club() + "/seasons",
            "{'name': 'Ladder', 'from': '2000-01-01', 'to': '2099-01-01'}")
        .created();
    night.post("competitions/" + night.competition() + "/attendance", "{'arrived': ['F']}").ok();
    night.post("competitions/" + night.competition() + "/attendance", "{'arrived': ['E']}").ok();
    night.play(Night.win('A', 'B', 3));
    next.yesFrom("AB");

    Document loser = page(next, 'B');
    assertThat(loser.select("#now").text()).contains("You sit South, with Mei, 陳大文, Peter");
    assertThat(loser.select("#now .button").attr("href"))
        .isEqualTo("/games/" + night.game() + "/table");
    assertThat(loser.select("#next").text())
        .contains("19:30 · <b>Upstairs", "number 1 on the waiting list");
    assertThat(loser.select("#money").text())
        .contains("You owe HKD 32.00", "Friday", "−32 points at 1");
    assertThat(loser.select("#my-league").text()).contains("Place 4 of 4");
    assertThat(page(next, 'A').select("#best").text()).contains("3 faan");
    assertThat(page(next, 'E').select("#now").text()).contains("number 2 in the queue");

    JsonNode me = next.member('B').get("me").ok();
    assertThat(
            Stream.of("/player", "/club", "/name", "/balance", "/now/wind", "/next/0/status")
                .map(field -> me.at(field).asText()))
        .containsExactly(
            night.players().get(1), night.club(), "José", "-32.00", "south", "waiting");
    night.api().get("me").refused(403, "forbidden");
  }

  @Test
  void theLivePartIgnoresOtherTablesHandsButNotTheEndOfAGame() {
    Night night = Planned.with("'places': 4").night();
    night
        .post(
            "competitions/" + night.competition() + "/amend",
            "{'reason': 'Short', 'rules': {'base': 'hkma', 'winds': 1}}")
        .ok();
    night.post("competitions/" + night.competition() + "/attendance", "{'arrived': ['E']}").ok();
    Visitor waiting = Members.phone(night.players().get(4));
    Visitor seated = Members.phone(night.players().get(0));
    String live = "/clubs/" + night.club() + "/me/now?since=0";
    String poll = waiting.open(live).page().select("#now").attr("hx-get");
    waiting.open(poll).expect(204);

    night.play(Night.win('B', 'A', 3), Night.win('A', 'B', 3), Night.win('A', 'B', 3));
    waiting.open(poll).expect(204);
    assertThat(seated.open(poll).page().text()).contains("You sit East");

    night.play(Night.win('A', 'B', 3));
    Browser.await(
        () ->
            assertThat(seated.open(poll).text())
                .as("after the game's last hand")
                .contains("in the queue"));
  }

  @Test
  void theHomePageListsEachClubInWhichThePhoneIsAMember() {
    Night one =
        Night.start(Api.administrator(), "'rules': 'hkma'", "private", "Mei", "B", "C", "D");
    Night other = Night.under("'hkma'");
    Visitor phone = Members.phone(one.players().get(0));
    phone.open(Members.link(other.players().get(1)));
    assertThat(phone.open("/").page().select("#my-clubs a").eachAttr("href"))
        .containsExactly("/clubs/" + other.club() + "/me", "/clubs/" + one.club() + "/me");
  }

  @Test
  void aHiddenTournamentShowsMyTableAndNoResult() {
    Planned cup = Planned.with("'kind': 'tournament'");
    Night night = cup.night();
    night.post("games/" + night.game() + "/finish", "").ok();
    night
        .post(
            "clubs/" + night.club() + "/seasons",
            "{'name': 'Ladder', 'from': '2000-01-01', 'to': '2099-01-01'}")
        .created();
    cup.post("entrants", "{'players': ['A', 'B', 'E', 'F']}").created();
    String game = TournamentDay.games(cup.post("rounds", "{'seating': 'random'}").created()).get(0);
    night.post("games/" + game + "/hands", Night.win('E', 'F', 7)).created();
    assertThat(page(cup, 'E').select("#my-league, #my-rating, #my-last, #best")).hasSize(4);

    cup.post("hide", "{}").ok();
    Document hidden = page(cup, 'E');
    assertThat(hidden.select("#now").text()).contains("Round 1 · Table 1");
    assertThat(hidden.select("#my-league, #my-rating, #my-last, #best, #money .gain")).isEmpty();
  }

  @Test
  void sharedPagesAreTheSameForEveryMemberAndVisitorsSeeNoNames() {
    Planned next = Planned.in(Night.under("'hkma'"), "'places': 8");
    next.yesFrom("ABC");
    String board = "/" + next.path() + "/sign-ups/board";
    for (String page : List.of("/clubs/" + next.night().club(), "/" + next.path() + "/sign-ups")) {
      assertThat(next.member('A').get(page).expect(200).text())
          .isEqualTo(next.member('D').get(page).text());
    }
    assertThat(Api.anyone().get(board).page().text()).contains("三缺一").doesNotContain("Mei");
    assertThat(next.member('D').get(board).page().select("#coming bdi").eachText())
        .containsExactly("Mei", "José", "陳大文");
  }
}
