package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Treasurer;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SharingTest {
  @Test
  void aNightAHandAndWhoPaysWhomEachGoToAChat() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '0.5'",
            "link",
            "A&B \"+1\" #2",
            "陳大文",
            "Mei",
            "Peter");
    String hand = "/hands/" + night.log(win('A', 'B', 3)).id();
    String competition = "/competitions/" + night.competition();
    Document standings = Api.anyone().get(competition).page();

    assertThat(shared(standings))
        .startsWith("Friday · ")
        .contains("\n1. A&B \"+1\" #2  +32 (1 win)\n")
        .endsWith(competition);
    assertThat(preview(standings, "title")).isEqualTo("Friday · Test club");
    assertThat(preview(standings, "description")).contains("1. A&B \"+1\" #2  +32");
    assertThat(shared(Api.anyone().get(hand).page())).contains("陳大文", "3 faan").endsWith(hand);
    assertThat(preview(Api.anyone().get(hand).page(), "description")).contains("陳大文", "3 faan");
    String owed = "Test club\nWho pays whom\n陳大文 → A&B \"+1\" #2: 16.00";
    assertThat(shared(night.api().get("/clubs/" + night.club() + "/books").page())).isEqualTo(owed);
    String statement = new Treasurer(night).closePeriod().get("id").asText();
    assertThat(shared(night.api().get("/statements/" + statement).page())).isEqualTo(owed);
  }

  @Test
  void privateAndHiddenPagesGiveNoPreviewAway() {
    Night night =
        Night.start(
            Api.administrator(), "'rules': 'hkma'", "private", "Mei", "José", "陳大文", "Peter");
    String competition = "/competitions/" + night.competition();
    assertThat(Api.anyone().get(competition).expect(404).text())
        .doesNotContain("Friday", "Test club", "og:title");
    assertThat(night.api().get(competition).text()).doesNotContain("og:title", "og:description");
    assertThat(Api.anyone().get("/statement/" + new Treasurer(night).link('A')).expect(200).text())
        .doesNotContain("og:title", "og:description");

    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    day.totals(game, "351.25", "-351.25", 0, 0);
    day.post("hide", "{}").ok();
    Document hidden = Api.anyone().get("/competitions/" + day.id()).page();
    assertThat(preview(hidden, "description")).contains("Tournament");
    assertThat(hidden.html()).doesNotContain("351.25");
    assertThat(Api.anyone().get("/games/" + game).expect(403).text()).doesNotContain("og:title");
  }

  @Test
  void withoutAShareSheetTheMessageIsCopied() {
    Night night = Night.under("'hkma'");
    String hand = "/hands/" + night.log(win('A', 'B', 3)).id();
    try (Browser phone = new Browser()) {
      phone.open(hand);
      phone.assertPageIsSound();
      assertThat(phone.driver.executeScript("return 'share' in navigator")).isEqualTo(false);
      phone.driver.executeScript(
          "document.addEventListener('copy', () => window.copied = document.querySelector('.share textarea').value)");
      phone.tap("[data-share]");
      phone.sees("[data-share]", "Copied");
      assertThat((String) phone.driver.executeScript("return window.copied")).endsWith(hand);

      phone.driver.executeScript("navigator.share = async (data) => window.sent = data.text");
      phone.tap("[data-share]");
      assertThat((String) phone.driver.executeScript("return window.sent")).endsWith(hand);
    }
  }

  /** Returns the message, once it is known to be the same for WhatsApp and for the share sheet. */
  private static String shared(Document page) {
    String message = page.select("[data-share]").attr("data-share");
    assertThat(URI.create(page.select(".share a").attr("href")).getQuery())
        .isEqualTo("text=" + message);
    return message;
  }

  private static String preview(Document page, String property) {
    return page.select("meta[property=og:" + property + "]").attr("content");
  }
}
