package org.faanbook.members;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.faanbook.signups.Planned;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MemberInBrowserTest {
  @Test
  void aMemberFindsTheirTableSignsUpAndSeesTheirRow() throws Exception {
    Planned next =
        Planned.with(
            "'places': 4, 'startsAt': '19:30', 'venue': 'Upstairs 樓上', 'notes': 'Bring tea', 'weekly': true");
    Night night = next.night();
    String club = "/clubs/" + night.club();
    night
        .post(
            "clubs/" + night.club() + "/seasons",
            "{'name': 'Ladder', 'from': '2000-01-01', 'to': '2099-01-01'}")
        .created();
    night.play(Night.win('B', 'A', 5));
    next.yesFrom("ACD");
    try (Browser phone = new Browser()) {
      phone.open(Members.link(night.players().get(1)));
      phone.sees("#now", "You sit South");
      phone.sees("#next", "Three coming, one more makes a table (三缺一)");
      phone.assertPageIsSound();
      phone.submit("#next [value=true]");
      phone.sees("#next", "You are coming.");

      phone.tap("#calendar summary");
      night.post("games/" + night.game() + "/finish", "").ok();
      phone.sees("#now", "in the queue for a table");

      next.yesFrom("E");
      phone.tap("#next a");
      phone.sees("#coming .mine", "José");
      phone.assertPageIsSound();
      phone.submit("#board [value=false]");
      phone.sees("#coming", "Wing");

      phone.open(club);
      phone.sees(".mine", "José");
      night.anotherGame().play(Night.win('C', 'B', 3));
      phone.sees("#league", "+32");
      assertThat(phone.text(".mine"))
          .as("after the page has refreshed itself")
          .contains("José")
          .doesNotContain("Mei");
      phone.assertPageIsSound();
      phone.tap("#my-page");
      phone.sees("h1", "José");

      String manifest =
          (String) phone.driver.executeCdpCommand("Page.getAppManifest", Map.of()).get("data");
      phone.driver.manage().deleteAllCookies();
      phone.open(new ObjectMapper().readTree(manifest).get("start_url").asText());
      assertThat(phone.path())
          .as("a home screen's app, which has no cookies")
          .isEqualTo(club + "/me");
      phone.open(club + "/me?lang=zh-HK");
      phone.assertPageIsSound();

      phone.tap("#not-me summary");
      phone.submit("#not-me button");
      phone.open(club + "/me");
      assertThat(phone.path()).isEqualTo("/sign-in");
    }
  }

  @Test
  void anOrganiserPlansANightAndStartsItFromTheList() {
    Night night = Night.under("'hkma'");
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open("/clubs/" + night.club() + "/plan");
      phone.set("[name=date]", "2020-01-03");
      phone.set("[name=startsAt]", "19:30");
      phone.type("[name=venue]", "<b>Upstairs");
      phone.type("[name=places]", "8");

      phone.assertPageIsSound();
      phone.submit("main .primary");
      phone.sees("header", "19:30 · <b>Upstairs");
      for (String name : List.of("Mei", "Peter")) {

        phone.tap("#for-somebody summary");
        phone.choose("[name=player]", name);
        phone.submit("#for-somebody [value=true]");
      }
      phone.sees("#admit", "Peter");
      assertThat(phone.text("#board")).doesNotContain("member link");
      phone.assertPageIsSound();
      phone.tapText("Peter");
      phone.submit("#admit .primary");
      assertThat(phone.text("#waiting")).contains("Mei").doesNotContain("Peter");

      phone.open("/clubs/" + night.club() + "/new-tournament");
      phone.type("[name=name]", "Cup");
      phone.tap("#announcement summary", "[name=signUp]");
      phone.type("[name=entryFee]", "50");
      phone.submit("main .primary");
      phone.follow("Sign-up");
      phone.sees("main", "Entry fee 50.00");
      phone.tap("#announcement summary");
      phone.type("[name=entryFee]", "");
      phone.submit("#announcement .primary");
      assertThat(phone.text("main")).doesNotContain("50.00");
    }
  }
}
