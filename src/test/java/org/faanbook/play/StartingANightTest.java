package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StartingANightTest {
  private final Night night =
      Night.start(
          Api.administrator(),
          "'stake': '0.2'",
          "link",
          "Mei",
          "José",
          "陳大文",
          "Peter",
          "Wing",
          "Ada",
          "Bo",
          "Cy");
  private final String competition = "competitions/" + night.competition();

  @Test
  void lastTimesRulesAreOfferedOnlyWhereTheyDifferAndNeverByDefault() {
    String tonight = "/clubs/" + night.club() + "/tonight";
    assertThat(night.api().get(tonight).page().select("[name=sameAs]")).hasSize(1);

    night
        .post(
            "clubs/" + night.club() + "/rules",
            "{'rules': {'base': 'hkma', 'dealerStays': 'never'}}")
        .ok();

    Document page = night.api().get(tonight).page();
    assertThat(page.select(".option:has([checked])").text()).startsWith("The club’s rules");
    assertThat(page.select(".option:has([value=" + night.competition() + "])").text())
        .contains("not the club’s now", "when the dealer stays");
    assertThat(page.select("[name=stake]").val()).isEqualTo("0.2");
  }

  @Test
  void aFirstNightHasNoStakeUntilOneIsTyped() {
    String club = night.api().post("clubs", "{'name': 'New'}").id();

    assertThat(
            night
                .api()
                .get("/clubs/" + club + "/tonight")
                .page()
                .select("[name=stake][required]")
                .eachAttr("value"))
        .containsExactly("");
  }

  @Test
  void thePagesSeatNobodyAtTwoOpenTables() {
    String start = competition + "/games?onlyIfFree=true";
    List<Reply> both =
        Api.race(2, organiser -> night.post(start, "{'seats': ['E', 'F', 'G', 'H']}"));
    assertThat(both).extracting(Reply::status).containsExactlyInAnyOrder(201, 409);

    String game = "games/" + night.game();
    JsonNode refusal =
        night
            .post(game + "/chairs?onlyIfFree=true", "{'leaving': 'A', 'taking': 'E'}")
            .refused(409, "already-seated");
    assertThat(refusal.get("detail").asText()).contains("Wing", "Game 2");
    assertThat(night.api().get("/" + game + "/manage").page().select("[name=taking]").text())
        .isEmpty();

    String twin =
        night
            .post(
                "clubs/" + night.club() + "/competitions",
                "{'name': 'Started twice', 'present': ['A', 'B', 'C', 'D']}")
            .id();
    night
        .post("competitions/" + twin + "/draw?onlyIfFree=true", "{}")
        .refused(409, "already-seated");

    night.post(game + "/finish", "").ok();
    night.post(start, "{'seats': ['A', 'B', 'C', 'D']}").created();
    night.post(game + "/reopen?onlyIfFree=true", "").refused(409, "already-seated");
    night.post(game + "/reopen", "").ok();
  }

  @Test
  void aGuestWhoIsHereAlreadyIsAskedAbout() {
    String attendance = competition + "/attendance";
    night.post(attendance, "{'guests': ['Mei'], 'sameNames': []}").refused(409, "same-name");

    assertThat(
            night
                .post(
                    attendance,
                    "{'guests': ['Mei'], 'sameNames': [{'name': 'Mei', 'same': true, 'player': 'A'}]}")
                .ok()
                .get("present"))
        .hasSize(4);
    assertThat(night.post(attendance, "{'guests': ['Mei']}").ok().get("present")).hasSize(5);
  }

  @Test
  void stockNamesAndReasonsAreReadInTheReadersLanguage() {
    night.post(competition + "/amend", "{'reason': 'x', 'name': 'Club night'}").ok();
    String hand = night.log(win('A', 'B', 3)).id();
    night
        .post("games/" + night.game() + "/hands/1/corrections", "{'reason': '即場復原', 'void': true}")
        .created();

    Document english = night.api().get("/hands/" + hand).page();
    Document chinese = night.api().with("Accept-Language", "zh-HK").get("/hands/" + hand).page();

    assertThat(english.select(".trail, blockquote").text())
        .contains("Club night", "Undone at the table");
    assertThat(chinese.select(".trail, blockquote").text())
        .contains("雀局", "即場復原")
        .doesNotContain("Club night");
  }
}
