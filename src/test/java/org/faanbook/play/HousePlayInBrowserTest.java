package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.text.Message;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HousePlayInBrowserTest {
  private final Night night =
      Night.start(
          Api.administrator(),
          "'rules': 'hkma'",
          "link",
          "Mei",
          "<b>José",
          "陳大文",
          "Peter",
          "Wing",
          "Ada",
          "Bo");
  private final String game = "/games/" + night.game();
  private final String desk = "/competitions/" + night.competition() + "/desk";

  @Test
  void anOrganiserAddsAButtonPaysOnTheSideAndRestoresAHand() {
    String hand = night.log(win('B', 'A', 3)).id();
    night.correct(1, "'void': true").created();
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open("/clubs/" + night.club() + "/rules");
      phone.follow("Side payment buttons");
      phone.type("#add-button [name=name]", "Fine");
      phone.tap("[value=pays-each]");
      phone.type("#add-button [name=points]", "4");
      phone.submit("#add-button button");
      phone.sees("#side-buttons", "Fine Pays each other player 4");
      phone.assertPageIsSound();

      phone.open("/competitions/" + night.competition() + "/rules");
      phone.sees("#side-payments", "Fine · Pays each other player 4");

      phone.open(game + "/manage");
      phone.follow("Side payments");
      for (String reason : List.of("Kong", "Horse")) {
        phone.type("#side-payment [name=reason]", reason);
        phone.type("[name='points." + night.players().get(0) + "']", "2.5");
        phone.type("[name='points." + night.players().get(2) + "']", "-2.5");
        phone.submit("#side-payment button");
      }
      phone.tap(".side-payment summary");
      phone.type(".side-payment [name=reason]", "Twice");
      phone.assertPageIsSound();
      phone.submit(".side-payment button");

      phone.open("/hands/" + hand);
      phone.tap("#restore-hand summary");
      phone.assertPageIsSound();
      phone.submit("#restore-hand button");
      phone.sees(".revision", "Restored Undone by mistake");

      phone.open(game);
      phone.sees(".line.struck", "Horse");
      phone.assertPageIsSound();
      assertThat(night.totals()).isEqualTo("-29.5 32 -2.5 0");
    }
  }

  @Test
  void theDeskSeatsThreeInChineseAndTheirChipsAreCounted() {
    night
        .post("competitions/" + night.competition() + "/attendance", "{'arrived': ['E', 'F', 'G']}")
        .ok();
    try (Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT)) {
      phone.join(night.club());
      phone.open(desk);
      phone.tap("#by-hand summary");
      phone.choose("#by-hand label:nth-child(1) select", "Wing");
      phone.choose("#by-hand label:nth-child(2) select", "Ada");
      phone.choose("#by-hand label:nth-child(3) select", "Bo");
      phone.tap("[name=dropIn]");
      phone.assertPageIsSound();
      phone.submit("#by-hand button");
      String three = phone.path().replace("/table", "");

      phone.open(three + "/manage");
      phone.sees(".lead", "流水場");
      phone.tap("#paper summary");
      phone.type("[name=east]", "150");
      phone.type("[name=south]", "100");
      phone.type("[name=west]", "50");
      phone.type("[name=stack]", "100");
      phone.assertPageIsSound();
      phone.submit("#paper button");
      assertThat(night.standings()).isEqualTo("0 0 0 0 50 0 -50");

      phone.open(desk);
      phone.submit("#waiting .primary");
      phone.sees("#waiting", Message.of("desk.nobody-waiting").in(Locale.forLanguageTag("zh-HK")));
    }
  }

  @Test
  void aCrowdedDropInGameNamesThePlayersOfEachHand() {
    Night table =
        new Night(
            night.api(),
            night.club(),
            night.competition(),
            night
                .post(
                    "competitions/" + night.competition() + "/games",
                    "{'seats': ['A', 'B', 'C', 'D'], 'dropIn': true}")
                .id(),
            night.players());
    for (char taking = 'E'; taking <= 'G'; taking++) {
      table
          .post(
              "games/" + table.game() + "/chairs",
              "{'leaving': '%c', 'taking': '%c'}".formatted(taking - 1, taking))
          .ok();
      table.play(win(taking, 'A', 3));
    }
    table
        .post(
            "games/" + table.game() + "/side-payments",
            "{'reason': 'Kong', 'points': {'A': 2, 'G': -2}}")
        .created();
    try (Browser phone = new Browser()) {
      phone.open("/games/" + table.game());

      phone.sees(".line:nth-child(2)", "Ada +32");
      phone.sees(".everyone", "Wing +32 Ada +32 Bo +30");
      phone.assertPageIsSound();
    }
  }
}
