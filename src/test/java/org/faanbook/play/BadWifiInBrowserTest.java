package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.Scorekeeper.chair;
import static org.faanbook.play.Scorekeeper.chip;
import static org.faanbook.play.Scorekeeper.faan;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BadWifiInBrowserTest {
  private final Night night = Night.under("'hkma'");

  @Test
  void aLostReplyLeavesOneHandAndAnUndoOfItStillCounts() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.wifi.dropAfterNextWrite();
      table.log('B', 'C', 3);
      phone.sees("#status", "1 unsent");
      assertThat(night.totals()).isEqualTo("0 32 -32 0");
      phone.wifi.restore();
      table.seesSaved(1);
      assertThat(night.state().get("hands")).hasSize(1);

      phone.wifi.dropAfterNextWrite();
      table.log('A', 'D', 4);
      phone.sees("#status", "1 unsent");
      phone.tap("#undo");
      phone.wifi.restore();
      phone.sees("#status", "Hand 2 undone");
      assertThat(night.totals()).isEqualTo("0 32 -32 0");
    }
  }

  @Test
  void aHandSavedJustBeforeTheWifiDropsIsStillThereWhenThePageIsOpenedAgain() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      // The save is answered, but the phone never reads the game that has it.
      phone.driver.executeCdpCommand("Network.enable", Map.of());
      phone.driver.executeCdpCommand(
          "Network.setBlockedURLs", Map.of("urls", List.of("*/api/v1/games/*/table*")));
      table.log('B', 'C', 3);
      Browser.await(() -> assertThat(night.totals()).isEqualTo("0 32 -32 0"));
      Browser.await(() -> assertThat(phone.text("#history")).doesNotContain("Unsent"));
      phone.wifi.drop();
      phone.driver.get("about:blank");
      phone.driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));

      phone.open("/games/" + night.game() + "/table");
      phone.sees("#history", "José won off 陳大文");
      table.log('A', 'D', 4);
      phone.wifi.restore();
      table.seesSaved(2);
      assertThat(night.totals()).isEqualTo("64 32 -32 -64");
    }
  }

  @Test
  void theKeptPageIsReplacedWhenTheLanguageHasChangedElsewhere() {
    try (Browser phone = new Browser()) {
      String page = "/games/" + night.game() + "/table";
      Scorekeeper.scanning(night, phone);
      phone.sees("main", "No hand yet");
      phone.open("/?lang=zh-HK");
      phone.open(page);
      phone.sees("main", "還未有記錄");

      phone.wifi.drop();
      phone.driver.get("about:blank");
      phone.open(page);
      phone.sees("main", "還未有記錄");
    }
  }

  @Test
  void aPhoneThatOnlyScannedOpensTheTableOfflineAndItsEntriesGoInOnce() {
    try (Browser phone = new Browser()) {
      String code = Scorekeeper.link(night);
      String page = "/games/" + night.game() + "/table";
      phone.open(code);
      Scorekeeper table = new Scorekeeper(phone);
      phone.wifi.drop();
      table.log('B', 'C', 3);
      table.log('B', 'A', 4);
      table.log('D', 'A', 5);
      phone.tap(chair('A'), chair('B'));
      phone.sees("#status", "3 unsent: keep open");
      phone.sees("#provisional", "Keep this page open");

      phone.driver.get("about:blank");
      phone.open(page);
      phone.sees("#history", "3 Peter won off Mei · 5 faan Unsent");
      phone.sees(chair('C'), "East · Dealer");
      phone.tap(faan(6), "#save");
      phone.driver.get("about:blank");
      phone.open(code);
      phone.sees("#status", "4 unsent");
      assertThat(night.state().get("hands")).isEmpty();

      phone.driver.get("about:blank");
      phone.wifi.restore();
      phone.open("/");
      Browser.await(
          () -> assertThat(night.deals()).isEqualTo("east:A east:B east:B east:C east:D"));
      assertThat(night.totals()).isEqualTo("-32 -32 -32 96");
    }
  }

  @Test
  void theSecondOfTwoPhonesIsShownTheFirstsHandAndEachOfItsOwnIsCompared() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      night.play(win('B', 'C', 3));
      phone.sees("#history", "José won off");
      table.log('B', 'C', 3);
      phone.sees(
          "#held",
          "has just logged this Saved as hand 1: José won off 陳大文 · 3 faan Yours, not saved: José won off 陳大文 · 3 faan");
      phone.assertPageIsSound();
      assertThat(phone.text("#held .primary")).isEqualTo("Keep theirs");
      phone.tap("#held .primary");
      assertThat(night.totals()).isEqualTo("0 32 -32 0");

      phone.wifi.drop();
      table.log('A', 'D', 4);
      table.log('C', 'D', 3);
      night.play(win('C', 'D', 3));
      phone.wifi.restore();
      phone.sees("#held", "Saved as hand 2: 陳大文 won off Peter");
      phone.driver.navigate().refresh();
      phone.tapText("Add mine as hand 3");
      phone.sees("#held .primary", "Keep theirs");
      table.tapAfterThought("#held .primary");
      Browser.await(() -> assertThat(phone.text("#status")).doesNotContain("unsent"));
      assertThat(night.totals()).isEqualTo("64 32 0 -96");
    }
  }

  @Test
  void aGamesLastHandIsUndoneAndEnteredAgainOffline() {
    Night oneWind = night.anotherCompetition("'rules': {'base': 'hkma', 'winds': 1}");
    oneWind.play(win('B', 'A', 3), win('C', 'B', 3), win('D', 'C', 3));
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(oneWind, phone);
      phone.wifi.drop();
      table.log('A', 'D', 3);
      phone.sees("#state", "Game over 1 unsent");
      phone.tap("#undo", faan(5), "#save");
      phone.wifi.restore();
      Browser.await(() -> assertThat(oneWind.totals()).isEqualTo("64 0 0 -64"));
      assertThat(oneWind.deals()).endsWith("over");
    }
  }

  @Test
  void overHttpsThePageReloadsOfflineAndKeepsTheScreenAwake() {
    try (Browser phone = new Browser()) {
      phone.driver.executeCdpCommand(
          "Page.addScriptToEvaluateOnNewDocument",
          Map.of(
              "source",
              "{ const ask = WakeLock.prototype.request; WakeLock.prototype.request = function (type) { window.awake = type; return ask.call(this, type); }; }"));
      phone.open(Scorekeeper.link(night).replace(Browser.ORIGIN, phone.secureOrigin()));
      Browser.await(
          () ->
              assertThat(
                      phone.driver.executeScript(
                          "return caches.match(location.href).then((copy) => Boolean(copy && navigator.serviceWorker.controller))"))
                  .isEqualTo(true));
      assertThat(phone.driver.executeScript("return window.awake")).isEqualTo("screen");
      phone.wifi.drop();
      new Scorekeeper(phone).log('B', 'C', 3);
      phone.driver.executeCdpCommand("Network.clearBrowserCache", Map.of());
      phone.driver.navigate().refresh();
      phone.sees("#history", "José won off 陳大文 · 3 faan Unsent");
      phone.wifi.restore();
      new Scorekeeper(phone).seesSaved(1);
    }
  }

  @Test
  void aWifiLoginPageTakesNoHandAndBlanksNoPage() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.wifi.demandLogin();
      table.log('B', 'C', 3);
      phone.sees("#status", "1 unsent");
      phone.wifi.restore();
      table.seesSaved(1);

      phone.open("/competitions/" + night.competition());
      phone.wifi.demandLogin();
      Browser.await(() -> assertThat(phone.wifi.loginPagesShown()).isGreaterThan(1));
      phone.sees(".standings tbody", "José +32");
      phone.wifi.restore();
      night.play(win('B', 'C', 3));
      phone.sees(".standings tbody", "José +64");
    }
  }

  @Test
  void entriesThatTheFirstReleaseLeftOnAPhoneAreSent() {
    try (Browser phone = new Browser()) {
      Scorekeeper.scanning(night, phone);
      phone.driver.executeScript(
          """
          const [game, winner, discarder] = arguments;
          const hand = (faan) => ({ type: 'win', winner, discarder, faan });
          [
            { path: `games/${game}/hands`, hand: hand(3), body: { ...hand(3), version: 1, number: 1 }, tried: true, failed: true },
            { path: `games/${game}/hands/1/corrections`, hand: { ...hand(3), number: 1 }, body: { void: true, reason: 'Undone at the table', version: 2 } },
            { path: `games/${game}/hands`, hand: hand(4), body: { ...hand(4), version: 3, number: 1 } },
          ].forEach((entry, index) => {
            const key = 'abc'[index].repeat(32);
            localStorage.setItem(`faanbook.outbox.${key}`, JSON.stringify({ ...entry, game, key, order: index + 1 }));
          });""",
          night.game(),
          night.players().get(1),
          night.players().get(2));
      Browser.await(() -> assertThat(night.totals()).isEqualTo("0 64 -64 0"));
    }
  }

  @Test
  void aCallOrTilesThatAreRefusedOnceTheyAreSentComeBackWhole() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.wifi.drop();
      phone.tap(chair('C'), chair('D'), chip("dragon-pung"));
      phone.sees("#worth", "No network");
      phone.tap("#save");
      phone.sees("#history", "陳大文 won off Peter · ? faan Unsent");
      phone.wifi.restore();
      phone.sees("#held", "1 faan");
      phone.tapText("Fix it");
      phone.sees("#worth", "1 faan");
      assertThat(phone.find("#save").isEnabled()).isFalse();
      phone.tap(chip("half-flush"), "#save");
      table.seesSaved(1);
      assertThat(night.totals()).isEqualTo("0 0 64 -64");

      phone.wifi.drop();
      phone.tap(chair('D'), chair('A'), "#tiles");
      table.pick("chow 1p", "chow 4m", "chow 7m", "tile 7z", "tile 1z");
      phone.tap(".pad-answers button:enabled");
      phone.sees("#history", "Peter won off Mei · ? faan Unsent");
      phone.wifi.restore();
      phone.sees("#held", "Fix it");
      table.tapAfterThought("#held .primary");
      phone.sees("#worth .loss", "faan");
      assertThat(phone.find("#save").isEnabled()).isFalse();
      phone.tap("#tiles");
      assertThat(phone.find("[name=tiles]").getDomProperty("value")).contains("123p", "777z");
      phone.tap("#close-tiles", faan(3), "#save");
      table.seesSaved(2);
      assertThat(night.totals()).isEqualTo("-32 0 64 -32");
    }
  }

  /** What a phone works out by itself must be what the server will. */
  @Test
  void unsentHandsArePricedAndDealtAsTheServerWould() {
    try (Browser phone = new Browser()) {
      phone.open("/");
      Random random = new Random(3);
      for (String rules :
          List.of(
              "'base': 'hkma'",
              "'base': 'hkma', 'minimum': 0, 'dealerStays': 'winner-deals'",
              "'base': 'wikipedia', 'payment': 'half', 'minimum': 0, 'liableOnDiscard': true, 'dealerStays': 'never'",
              "'base': 'mahjong-house', 'dealerStays': 'on-win-or-draw', 'falseWin': {'to': 'club', 'points': 10.5}")) {
        Night game = night.anotherCompetition("'rules': {'multipleWinners': true, " + rules + "}");
        String view = game.api().get("games/" + game.game() + "/table").text();
        while (!game.state().get("next").isNull()) {
          game.log(anyHand(random));
        }

        Object predicted =
            phone.driver.executeAsyncScript(
                """
                const [view, played] = [0, 1].map((index) => JSON.parse(arguments[index]));
                import('/js/table/ahead.js').then(({ ahead }) => {
                  const game = ahead(view, played.hands.map(({ payments, dealer, roundWind, seats, dealPassed, ...hand }, index) => ({ path: 'hands', hand, body: { version: index + 1 } })));
                  const brief = ({ hands, next }) => JSON.stringify([hands.map((hand) => [hand.dealer, hand.roundWind, hand.payments]), next]);
                  arguments[2]([brief(game), brief(played)]);
                });""",
                view,
                game.state().toString());
        assertThat(((List<?>) predicted).get(0)).as(rules).isEqualTo(((List<?>) predicted).get(1));
      }
    }
  }

  private static String anyHand(Random random) {
    List<String> who = new ArrayList<>(List.of("'A'", "'B'", "'C'", "'D'"));
    Collections.shuffle(who, random);
    String win =
        "'winner': %s, 'faan': %d%s"
            .formatted(
                who.get(0),
                random.nextInt(11),
                random.nextBoolean() ? "" : ", 'liable': " + who.get(2 + random.nextInt(2)));
    return switch (random.nextInt(7)) {
      case 0 -> "{'type': 'draw'}";
      case 1 -> "{'type': 'false-win', 'offender': " + who.get(0) + "}";
      case 2, 3 -> "{'type': 'win', 'selfDraw': true, " + win + "}";
      case 4 ->
          "{'type': 'multiple-win', 'discarder': %s, 'wins': [{%s}, {'winner': %s, 'faan': 4}]}"
              .formatted(who.get(3), win, who.get(1));
      default ->
          "{'type': 'win', 'discarder': %s, 'robbedKong': %s, %s}"
              .formatted(who.get(3), random.nextBoolean(), win);
    };
  }
}
