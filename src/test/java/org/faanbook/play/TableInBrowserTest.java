package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.Scorekeeper.chair;
import static org.faanbook.play.Scorekeeper.chip;
import static org.faanbook.play.Scorekeeper.faan;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Room;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a table does for itself, without leaving its page. */
@QuarkusTest
class TableInBrowserTest {
  private static final String LONG_NAME = "Christopher Wong-Fitzgerald";

  private final Night night =
      Night.start(
          Api.administrator(), "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter", LONG_NAME);

  @Test
  void aUsualWinIsFiveTapsAndTheRestIsOneMoreAway() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      countTaps(phone);
      phone.tap(chair('B'), chair('C'), chip("half-flush"), chip("dragon-pung"));
      phone.sees("#worth", "4 faan Half flush 3 · Dragon pung 1");
      phone.sees(".payment", "0 +64 −64 0");
      phone.assertPageIsSound();
      phone.tap("#save");
      table.seesSaved(1);
      assertThat(taps(phone)).isEqualTo(5);
      assertThat(night.state().at("/hands/0/called")).hasSize(2);

      phone.tap(chair('A'), "#self-draw", "#open-calls", chip("small-dragons"));
      phone.sees("#other-worth", "Small dragons");
      phone.assertPageIsSound();
      phone.tap("#more-calls .primary", "#open-more");
      phone.type("#note", "<b>On the last tile</b>" + Keys.ENTER);
      phone.tap("#save");
      table.seesSaved(2);
      assertThat(night.state().at("/hands/1/note").asText()).isEqualTo("<b>On the last tile</b>");
      phone.sees("#history", "<b>On the last tile</b>");

      night.post("games/" + night.game() + "/scorer-links/revoke", "").ok();
      table.log('C', 'D', 3);
      phone.sees("#held", "scan the table’s code again");
    }
  }

  @Test
  void sidePaymentsAreMadeAndUndoneOffline() {
    night
        .post(
            "clubs/" + night.club() + "/side-buttons",
            "{'name': 'Kong', 'kind': 'each-pays', 'points': 2}")
        .ok();
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.wifi.drop();
      phone.tap(
          "#side-buttons button", chair('A'), "#undo", "#side-buttons button", chair('B'), "#pay");
      phone.choose("[name=payer]", "Peter");
      phone.choose("[name=payee]", "Mei");
      phone.type("[name=points]", "0.5");
      phone.type("#side [name=reason]", "Late" + Keys.ENTER);
      phone.sees(".total", "−1.5 +6 −2 −2.5");
      phone.wifi.restore();
      Browser.await(() -> assertThat(night.totals()).isEqualTo("-1.5 6 -2 -2.5"));

      Browser.await(() -> assertThat(phone.text("#history")).doesNotContain("Unsent"));
      phone.tapText("Kong: paid to José");
      table.tapAfterThought("#history [open] button");
      Browser.await(() -> assertThat(night.totals()).isEqualTo("0.5 0 0 -0.5"));
    }
  }

  @Test
  void aTableChangesChairsSetsItsDealerEndsItsGameAndStartsTheNext() {
    night.post("competitions/" + night.competition() + "/attendance", "{'arrived': ['E']}").ok();
    night.post("games/" + night.game() + "/finish", "").ok();
    Night seated = Room.atTable(night, 1);
    String sticker = Room.sticker(night.club(), 1);
    seated.play(win('D', 'A', 3));
    try (Browser phone = new Browser()) {
      phone.open(sticker);
      phone.sees("#deal", "Hand 2");
      Scorekeeper table = new Scorekeeper(phone);
      countTaps(phone);
      phone.tap("#change-chair", "#leaving :nth-child(4)");
      phone.sees("#waiting", LONG_NAME);
      phone.assertPageIsSound();
      phone.tap("#waiting button");
      Browser.await(
          () ->
              assertThat(seated.state().at("/seats/3").asText()).isEqualTo(night.players().get(4)));
      assertThat(taps(phone)).isEqualTo(3);

      phone.wifi.drop();
      phone.driver.get("about:blank");
      phone.open(sticker);
      phone.tap("#change-chair", "#leaving :nth-child(1)");
      phone.type("#guest input", "Wing" + Keys.ENTER);
      table.log('A', 'B', 4);
      phone.tap("#open-game");
      table.tapAfterThought("#dealers :nth-child(1)");
      phone.sees(chair('A'), "East · Dealer Wing +64");
      phone.tap("#open-game", "#finish");
      phone.sees("#deal", "Game over");
      phone.wifi.restore();
      Browser.await(() -> assertThat(seated.state().get("next").isNull()).isTrue());
      assertThat(seated.totals()).isEqualTo("-32 -64 0 32");

      phone.tap("#reopen");
      phone.sees(chair('A'), "East · Dealer Wing +64");
      phone.tap("#open-game", "#finish");
      phone.submit("#next-game");
      phone.sees(".seats", "Wing 0 South José 0");
      assertThat(phone.path()).doesNotContain(seated.game());
    }
  }

  @Test
  void threeDropInWithoutWindsAndLargeTextCutsNoName() {
    String game =
        night
            .post(
                "competitions/" + night.competition() + "/games",
                "{'seats': ['E', 'B', 'C'], 'dropIn': true}")
            .id();
    Night three = new Night(night.api(), night.club(), night.competition(), game, night.players());
    try (Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT)) {
      phone.open(Scorekeeper.link(three));
      phone.tap(chair('B'), "#self-draw", faan(3));
      phone.sees(".payment", "−16 +32 −16");
      phone.tap("#save");
      phone.sees("#deal", "第 2 局");
      assertThat(phone.text(".seats, #deal")).doesNotContain("東");
      phone.tap("#open-game", "#winds input", "#game [data-closes]");
      phone.sees(chair('B'), "東 · 莊");

      // Some phones enlarge the text, and others zoom the whole page, which makes it narrower.
      phone.driver.executeScript("document.documentElement.style.fontSize = '200%'");
      assertThat(cutNames(phone)).isEmpty();
      phone.driver.executeScript("document.documentElement.style.fontSize = ''");
      phone.driver.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 240, "height", 400, "deviceScaleFactor", 1.5, "mobile", true));
      Browser.await(
          () -> assertThat(phone.driver.executeScript("return innerWidth")).isEqualTo(240L));
      assertThat(cutNames(phone)).isEmpty();
      phone.assertPageIsSound();
    }
  }

  private static List<?> cutNames(Browser phone) {
    return (List<?>)
        phone.driver.executeScript(
            """
            return [...document.querySelectorAll('.seat, .seat bdi')]
              .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 6)
              .map((part) => part.textContent);""");
  }

  private static void countTaps(Browser phone) {
    phone.driver.executeScript("window.taps = 0; addEventListener('click', () => taps++, true)");
  }

  private static int taps(Browser phone) {
    return ((Number) phone.driver.executeScript("return taps")).intValue();
  }
}
