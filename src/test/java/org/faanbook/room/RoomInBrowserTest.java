package org.faanbook.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Camera;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RoomInBrowserTest {
  @Test
  void aPrintedStickerSeatsATableOpensOfflineAndSaysWhenItIsRevoked() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'date': '2020-02-02'",
            "private",
            "Mei",
            "<b>José",
            "陳大文",
            "Peter");
    try (Browser laptop = new Browser("en", 1000, 900);
        Browser phone = new Browser()) {
      laptop.join(night.club());
      laptop.open("/clubs/" + night.club() + "/stickers");
      laptop.driver.executeScript("window.print = () => {}");
      laptop.type("#last", "2");
      laptop.tap("#codes button");
      laptop.sees(".stickers", "Table 2");
      laptop.assertPageIsSound();
      String sticker = Camera.scanPrinted(laptop, ".sticker svg").get(1);

      phone.open(sticker);
      phone.sees("#seats", "Who is playing?");
      phone.sees("h1", "Table 2");
      phone.tap(".names [value=Peter]", ".names [value=Mei]", ".names [value=陳大文]");
      phone.type("#seats label:nth-child(4) [name=names]", "Ada");
      phone.assertPageIsSound();
      phone.submit("#seats .primary");
      phone.sees("main", "Ada");
      String table = phone.path();
      assertThat(table).matches("/games/.*/table");
      phone.open(table.replace("/table", "/manage"));
      phone.assertPageIsSound();

      phone.open(sticker);
      Browser.await(() -> assertThat(phone.path()).isEqualTo(table));
      phone.sees("main", "Ada");
      phone.open("about:blank");
      phone.wifi.drop();
      phone.open(sticker);
      phone.sees("main", "Ada");
      phone.open("about:blank");
      phone.wifi.restore();

      laptop.driver.navigate().refresh();
      laptop.submit("#in-use form:nth-child(2) button");
      phone.open(sticker);
      phone.sees("main", "scan");
    }
  }

  @Test
  void aPrintedSlipOpensItsOwnTableAndOpensItAgainOffline() {
    TournamentDay day = TournamentDay.of(8);
    List<String> games = day.seat("1 2 3 4", "5 6 7 8");
    try (Browser laptop = new Browser("en", 1000, 900);
        Browser phone = new Browser()) {
      laptop.join(day.club());
      laptop.open("/competitions/" + day.id() + "/slips");
      laptop.driver.executeScript("window.print = () => {}");
      laptop.tap("#codes button");
      laptop.sees(".slip:last-child", "Scan");
      List<String> slips = Camera.scanPrinted(laptop, ".slip svg");

      assertThat(slips)
          .extracting(slip -> Api.anyone().get(slip).response().header("Location"))
          .containsExactly(
              "/games/" + games.get(0) + "/table", "/games/" + games.get(1) + "/table");
      phone.open(slips.get(1));
      phone.sees("main", "P5");
      phone.open("about:blank");
      phone.wifi.drop();
      phone.open(slips.get(1));
      phone.sees("main", "P5");
    }
  }

  @Test
  void oneFormWithFourNamesLeadsToTheFirstHand() {
    try (Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT)) {
      phone.open("/");
      phone.driver.executeCdpCommand("Network.enable", Map.of());
      phone.driver.executeCdpCommand(
          "Network.setExtraHTTPHeaders",
          Map.of("headers", Map.of("Authorization", "Bearer " + Api.TOKEN)));
      phone.open("/first-game");
      List<String> names = List.of("Mei", "José", "陳大文", "Peter");
      for (int seat = 0; seat < names.size(); seat++) {
        phone.type("#seats label:nth-child(" + (seat + 1) + ") [name=names]", names.get(seat));
      }
      phone.assertPageIsSound();
      phone.submit("#seats .primary");

      phone.sees("main", "陳大文");
      Api.administrator()
          .post(phone.path().substring(1).replace("/table", "/hands"), "{'type': 'draw'}")
          .created();
    }
  }
}
