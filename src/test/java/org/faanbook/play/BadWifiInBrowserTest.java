package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.Scorekeeper.chair;
import static org.faanbook.play.Scorekeeper.faan;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
  void entriesOutliveThePageAndGoInOnceAndInOrder() {
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      String page = "/games/" + night.game() + "/table";
      phone.open(page);
      Scorekeeper table = new Scorekeeper(phone);
      phone.wifi.drop();
      table.log('B', 'C', 3);
      table.log('B', 'A', 4);
      table.log('D', 'A', 5);
      phone.tap(chair('A'), chair('B'));
      phone.sees("#status", "3 unsent");

      phone.driver.get("about:blank");
      phone.open(page);
      phone.sees("#history", "3 Peter won off Mei · 5 faan Unsent");
      phone.sees(chair('C'), "East · Dealer");
      phone.tap(faan(6), "#save");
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
  void theSecondOfTwoPhonesIsShownTheFirstsHandAndKeepsItsOwn() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      table.enter('B', 'C', 3);
      night.play(win('B', 'C', 3));
      phone.sees("#history", "José won off");
      phone.tap("#save");
      phone.sees(
          "#held",
          "Saved as hand 1: José won off 陳大文 · 3 faan Yours, not saved: José won off 陳大文 · 3 faan");
      phone.forgetFailedRequests();
      phone.assertPageIsSound();
      phone.tapText("Drop mine");
      assertThat(night.totals()).isEqualTo("0 32 -32 0");

      phone.wifi.drop();
      table.log('A', 'D', 4);
      table.log('C', 'D', 3);
      night.play("{'type': 'draw'}");
      phone.wifi.restore();
      phone.sees("#held", "Saved as hand 2: Draw");
      phone.driver.navigate().refresh();
      assertThat(night.state().get("hands")).hasSize(2);
      phone.tapText("Add mine as hand 3");
      table.seesSaved(4);
      assertThat(night.totals()).isEqualTo("64 32 0 -96");
    }
  }

  @Test
  void tilesRefusedOnceTheyAreSentComeBackWhole() {
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.wifi.drop();
      phone.tap(chair('C'), chair('D'), "#tiles");
      table.pick("run 1p", "run 4m", "chow 7m", "pung 7z", "pair 1z");
      phone.sees("#verdict", "No network");
      phone.tap("#tiles-done", "#save");
      phone.wifi.restore();

      phone.sees("#held", "This hand has 1 faan");
      phone.tapText("Fix it");
      phone.tap("#tiles", ".typed summary");
      assertThat(phone.find("[name=concealed]").getDomProperty("value")).isEqualTo("456m123p1z");
      phone.type("[name=concealed]", "一二三四五六萬 東");
      phone.sees("#verdict", "4 faan");
      phone.tap("#tiles-done", "#save");
      table.seesSaved(1);
      assertThat(night.totals()).isEqualTo("0 0 64 -64");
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
                  const game = ahead(view, played.hands.map(({ payments, dealer, roundWind, ...hand }, index) => ({ hand, body: { version: index + 1 } })));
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
