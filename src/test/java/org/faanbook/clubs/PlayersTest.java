package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PlayersTest {
  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma', 'stake': '0.5', 'date': '2026-03-13'",
          "link",
          "Ah Ming",
          "José",
          "陳大文",
          "Peter",
          "阿明");
  private final String club = "clubs/" + night.club();
  private final String ahMing = "players/" + night.players().get(0);

  @Test
  void twoWhoAreOneAreMergedUnlessTheyEverSharedATable() {
    night.play(win('A', 'B', 3));
    String second =
        night
            .post(
                "competitions/" + night.competition() + "/games", "{'seats': ['E', 'B', 'C', 'D']}")
            .id();
    night.post("games/" + second + "/hands", win('E', 'C', 4)).created();
    night.post(ahMing + "/merge", "{'into': 'B'}").refused(422, "shared-a-table");

    night.post(ahMing + "/merge", "{'into': 'E'}").ok();
    assertThat(night.standings()).isEqualTo("-32 -64 0 96");
    night.correct(1, "'replacement': " + win('A', 'D', 5)).created();

    assertThat(night.balances()).isEqualTo("0.00 -32.00 -48.00 80.00");
    assertThat(night.api().get("/games/" + night.game()).text())
        .contains("阿明")
        .doesNotContain("Ah Ming");
    night.verify();
  }

  @Test
  void anErasedNameIsGoneEverywhereAndTheBooksStillBalance() {
    night.play(win('A', 'B', 3));
    night.as(night.api().keyed(ahMing)).post(ahMing + "/rename", "{'name': 'Ming Lee'}").ok();
    String hand =
        night
            .post(
                "games/" + night.game() + "/hands/1/corrections",
                "{'reason': 'ming lee had 4', 'replacement': " + win('A', 'B', 4) + "}")
            .created()
            .get("page")
            .asText();

    night.post(ahMing + "/erase", "").ok();
    night.rebuild();

    assertThat(night.balances()).isEqualTo("32.00 -32.00 0.00 0.00 0.00");
    for (String path :
        List.of(hand, "/" + ahMing, "/" + club, club + "/events", club + "/settlement.csv")) {
      assertThat(night.api().get(path).expect(200).text())
          .as(path)
          .doesNotContain("Ming", "ming lee");
    }
  }

  @Test
  void aPlayersPageHasRatesBestHandsAndHeadToHead() {
    night.play(
        win('A', 'B', 3),
        "{'type': 'win', 'winner': 'A', 'selfDraw': true, 'faan': 5}",
        win('B', 'A', 4),
        win('A', 'C', 8),
        "{'type': 'draw'}");
    night.correct(4, "'laterHands': 'keep', 'void': true").created();

    Document page = Api.anyone().get("/" + ahMing).page();

    assertThat(page.select(".figures dd").eachText())
        .containsExactly("+112", "1", "4", "50%", "25%", "25%");
    assertThat(page.select("#best .faan").eachText()).containsExactly("5 faan", "3 faan");
    assertThat(page.select("#rivals tbody tr").eachText())
        .containsExactlyInAnyOrder("José 4 1 1 +112", "陳大文 4 0 0 +112", "Peter 4 0 0 +112");
  }

  @Test
  void aSeasonTakesInTheNightsBetweenItsDates() {
    night.play(win('A', 'B', 3));
    night.anotherCompetition("'date': '2026-06-01'").play(win('C', 'D', 4));
    night
        .post(club + "/seasons", "{'name': 'Odd', 'from': '2026-05-31', 'to': '2026-03-13'}")
        .refused(422, "bad-value");

    String spring =
        night
            .post(club + "/seasons", "{'name': 'Spring', 'from': '2026-03-13', 'to': '2026-05-31'}")
            .id();

    assertThat(night.column(club + "/standings?season=" + spring, "points"))
        .isEqualTo("32 -32 0 0");
    assertThat(night.column(club + "/standings", "points")).isEqualTo("32 -32 64 -64");
  }

  @Test
  void pastStandingsAreAsPublishedThenOrAsCorrectedSince() throws InterruptedException {
    String then = night.log(win('A', 'B', 3)).created().get("recordedAt").asText();
    Thread.sleep(2);
    night.play(win('A', 'D', 5));
    night.correct(1, "'replacement': " + win('A', 'C', 4)).created();

    assertThat(night.column(club + "/standings?at=" + then, "points")).isEqualTo("32 -32 0 0");
    assertThat(night.column(club + "/standings?as=corrected&at=" + then, "points"))
        .isEqualTo("64 0 -64 0");
    night.api().get(club + "/standings?at=yesterday").refused(400, "bad-field");
  }

  @Test
  void theSummaryAndRefusalsFollowTheBrowsersLanguage() {
    night.play(win('A', 'B', 3));
    Api chinese = night.api().with("Accept-Language", "fr, zh-TW;q=0.9, en;q=0.8");

    assertThat(night.api().get("competitions/" + night.competition() + "/summary.txt").text())
        .contains("Friday · Fri 13 Mar 2026", "1. Ah Ming  +32 (1 win)", "4. José  -32 (no wins)");
    assertThat(
            night
                .as(chinese)
                .log(win('A', 'B', 2))
                .refused(422, "below-minimum")
                .get("detail")
                .asText())
        .isEqualTo("這手牌只有 2 番，要 3 番才起糊。");
    assertThat(chinese.get("/" + club).page().select("html").attr("lang")).isEqualTo("zh-HK");
    assertThat(chinese.get("/" + club + "?lang=en").page().select("html").attr("lang"))
        .isEqualTo("en");
  }
}
