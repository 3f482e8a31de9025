package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class EveryPageInBrowserTest {
  @ParameterizedTest
  @CsvSource({"en,en,1200", "zh-TW,zh-HK,360"})
  void everyPageIsSound(String asked, String spoken, int width) {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma'",
            "link",
            "Mei",
            "<b>José",
            "陳大文",
            "W".repeat(100),
            "Wing");
    night.play(win('A', 'B', 3), win('D', 'C', 10));
    String club = "/clubs/" + night.club();
    String competition = "/competitions/" + night.competition();
    String game = "/games/" + night.game();
    String player = "/players/" + night.players().get(0);
    String season =
        "/seasons/"
            + night
                .post(
                    "clubs/" + night.club() + "/seasons",
                    "{'name': '<i>Spring', 'from': '2000-01-01', 'to': '2099-01-01', 'best': 3}")
                .id();

    try (Browser browser = new Browser(asked, width, 800)) {
      browser.open("/sign-in");
      browser.assertPageIsSound();
      browser.join(night.club());
      for (String page :
          List.of(
              "/account",
              "/calculator?concealed=123456789m1z&melds=777z&winningTile=1z",
              club + "/players",
              club + "/rules",
              club + "/rules/edit",
              club + "/settings",
              club + "/lending",
              club + "/member-links",
              club + "/stickers",
              club + "/disputes",
              club + "/books/paying",
              club + "/tonight",
              club + "/plan",
              competition + "/sign-ups",
              club + "/standings?at=2999-01-01T00:00",
              competition,
              competition + "/desk",
              competition + "/summary",
              game + "/table",
              game + "/manage",
              game + "/side-payments",
              club + "/side-buttons",
              club + "/honours",
              club + "/ratings",
              season,
              season + "/edit",
              season + player,
              player + "/rating",
              player)) {
        browser.open(page);
        assertThat(browser.find("html").getDomAttribute("lang")).isEqualTo(spoken);
        browser.assertPageIsSound();
      }
      browser.tap(".you a[lang]");
      browser.open(club);
      assertThat(browser.find("html").getDomAttribute("lang")).isNotEqualTo(spoken);
    }
  }
}
