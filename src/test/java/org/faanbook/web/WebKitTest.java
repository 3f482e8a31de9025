package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.WebKit;
import org.junit.jupiter.api.Test;

/** The main journeys in Safari's engine, on plain HTTP as at a venue. */
@QuarkusTest
class WebKitTest {
  private final Night night =
      Night.start(Api.administrator(), "'rules': 'hkma'", "private", "Mei", "José", "陳大文", "Peter");

  @Test
  void aTableScansItsCodeAndPlaysOnOfflineAndBack() throws IOException {
    String code =
        night.post("games/" + night.game() + "/scorer-links", "").created().get("url").asText();
    try (WebKit phone = new WebKit()) {
      phone.open(code);
      assertThat(phone.script("return isSecureContext")).isEqualTo(false);
      log(phone, 1, 2, 3);
      phone.sees("#status", "Hand 1 saved");
      phone.assertPageFits();

      phone.wifi.drop();
      log(phone, 1, 0, 4);
      phone.sees("#status", "1 unsent");
      phone.open("about:blank");
      phone.script("history.back()");
      phone.sees("#status", "1 unsent");
      log(phone, 3, 0, 5);
      phone.sees("#status", "2 unsent");
      phone.open("about:blank");
      phone.open(code);
      phone.sees("#status", "2 unsent");
      assertThat(night.totals()).isEqualTo("0 32 -32 0");

      phone.wifi.restore();
      Browser.await(() -> assertThat(night.totals()).isEqualTo("-160 96 -32 96"));
    }
  }

  @Test
  void aTablesStickerSeatsFourAndThenLeadsToTheirGame() throws IOException {
    night.post("games/" + night.game() + "/finish", "").ok();
    String sticker =
        night
            .post("clubs/" + night.club() + "/table-links", "{'table': 2}")
            .created()
            .get("url")
            .asText();
    // The page moves on by itself. The driver then loses track of elements, so scripts look and
    // tap.
    try (WebKit phone = new WebKit()) {
      phone.open(sticker);
      seesByScript(phone, "Who is playing?");
      tapByScript(
          phone,
          ".names [value=Peter]",
          ".names [value=Mei]",
          ".names [value=陳大文]",
          ".names [value=José]",
          "#seats .primary");
      seesByScript(phone, "No hand yet");
      String game = phone.path().split("/")[2];
      night.post("games/" + game + "/hands", Night.win('A', 'C', 3)).created();
      seesByScript(phone, "Mei won off 陳大文");

      phone.open("about:blank");
      phone.open(sticker);
      seesByScript(phone, "Mei won off 陳大文");
      awaitCheckOfKeptCopy(phone);

      phone.wifi.drop();
      phone.open("about:blank");
      phone.open(sticker);
      seesByScript(phone, "Mei won off 陳大文");
    }
  }

  @Test
  void aMembersPageLeadsToTheirTableAndFollowsTheNight() throws IOException {
    night.play(Night.win('B', 'A', 5));
    try (WebKit phone = new WebKit()) {
      phone.open(Members.link(night.players().get(1)));
      phone.sees("#now", "You sit South");
      phone.sees("main", "96.00");
      phone.assertPageFits();

      phone.tap("#now a[href$='/table']");
      log(phone, 1, 2, 3);
      phone.sees("#status", "Hand 2 saved");
      assertThat(night.totals()).isEqualTo("-96 128 -32 0");

      phone.open("/clubs/" + night.club() + "/me");
      night.post("games/" + night.game() + "/finish", "").ok();
      phone.sees("#now", "in the queue for a table");
    }
  }

  @Test
  void backNeitherArmsASentFormNorShowsTheBooksAfterSignOut() throws IOException {
    night.play(Night.win('A', 'B', 3));
    String books = "/clubs/" + night.club() + "/books";
    try (WebKit phone = new WebKit()) {
      phone.join(night.club());
      phone.open("/clubs/" + night.club() + "/new-tournament");
      phone.type("[name=name]", "Cup");
      phone.submit("main .primary");
      phone.script("history.back()");
      Browser.await(() -> assertThat(phone.find("[name=name]").getDomProperty("value")).isEmpty());

      phone.open(books);
      phone.submit("#period button");
      phone.submit("#issue button");
      phone.sees("#transfers", "José pays Mei 32.00");
      phone.tapText("José pays");
      phone.type("#transfers [open] [name=amount]", "10");
      phone.submit("#transfers [open] .primary");
      phone.sees("#transfers", "10.00 paid · 22.00 left to pay");
      phone.open(books);
      phone.sees("#balances", "22.00");
      phone.assertPageFits();

      phone.submit(".you [href='/account']");
      phone.submit("[action='/sign-out'] button");
      phone.script("history.go(-2)");
      Browser.await(() -> assertThat(phone.path()).isEqualTo("/sign-in"));
      assertThat(phone.text("body")).doesNotContain("José");
    }
  }

  private static void log(WebKit phone, int winner, int discarder, int faan) {
    // The seats are there before the script that listens to them.
    phone.sees("#deal", "round");
    phone.tap(
        "[data-chair='" + winner + "']",
        "[data-chair='" + discarder + "']",
        "#faan [value='" + faan + "']",
        "#save");
  }

  /** A page that came from the cache asks the server whether it is still current. */
  private static void awaitCheckOfKeptCopy(WebKit phone) {
    String asked =
        "return performance.getEntriesByType('resource')"
            + ".some(({ name }) => name.startsWith(location.href))";
    Browser.await(() -> assertThat(phone.script(asked)).isEqualTo(true));
  }

  private static void seesByScript(WebKit phone, String text) {
    Browser.await(
        () -> assertThat((String) phone.script("return document.body.innerText")).contains(text));
  }

  private static void tapByScript(WebKit phone, String... selectors) {
    for (String css : selectors) {
      phone.script("document.querySelector('" + css + "').click()");
    }
  }
}
