package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.Scorekeeper.chair;
import static org.faanbook.play.Scorekeeper.faan;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import org.faanbook.access.Logins;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** One club night from start to finish, with no terminal and no API. */
@QuarkusTest
class NightInBrowserTest {
  @Inject Logins logins;

  @Test
  void anOrganiserRunsAWholeNight() {
    try (Browser organiser = new Browser();
        Browser guest = new Browser()) {
      String club = foundTheClub(organiser);
      String night = seatTheFirstTable(organiser);

      organiser.follow("Manage");
      organiser.tap("#qr button");
      organiser.sees("dialog", "Whoever scans it");
      organiser.assertPageIsSound();
      guest.open(scan(organiser));
      assertThat(guest.driver.executeScript("return isSecureContext || 'randomUUID' in crypto"))
          .isEqualTo(false);
      organiser.open(night);

      playFourHands(new Scorekeeper(guest));
      organiser.sees(".standings tbody", "1 José +224");

      organiser.follow("Game 1");
      organiser.follow("Manage");
      organiser.tap("#chair summary");
      organiser.choose("[name=leaving]", "Peter");
      organiser.choose("[name=taking]", "Wing");
      organiser.submit("#chair button");
      guest.sees(chair('D'), "Wing");
      new Scorekeeper(guest).log('D', 'A', 3);
      organiser.sees("#history", "Wing won off Mei");

      organiser.follow("Manage");
      organiser.submit("#finish button");
      guest.sees("#deal", "Game over");
      organiser.submit("#again button");
      organiser.sees(".seats", "East · Dealer Mei 0 South José 0 West 陳大文 0 North Wing 0");

      String lastGame = organiser.path();

      organiser.open(night + "/summary");
      assertThat(organiser.find("#summary").getDomProperty("value"))
          .contains("1. José  +224 (3 wins)", "Peter  -240");
      organiser.open(club + "/tonight");
      organiser.tapText("Tick those who played");
      organiser.submit("main .primary");
      organiser.sees("main", "Waiting (5)");
      String desk = organiser.path();
      organiser.open(lastGame.replace("/table", "/manage"));
      organiser.submit("#finish button");
      organiser.open(desk);
      organiser.submit("#waiting .primary");
      organiser.sees("main", "Waiting (1)");
    }
  }

  private String foundTheClub(Browser organiser) {
    organiser.open("/link/" + logins.firstAdministratorLink().orElseThrow());
    organiser.assertPageIsSound();
    organiser.type("[name=name]", Visitor.uniqueName());
    organiser.type("[name=password]", Visitor.PASSWORD);
    organiser.submit("main button");
    organiser.follow("Found a club");
    organiser.assertPageIsSound();
    organiser.type("[name=name]", "Sham Shui Po");
    organiser.submit("main .primary");
    String club = organiser.path();

    organiser.follow("Rules");
    organiser.follow("Change the rules");
    organiser.tapText("Several may win");
    organiser.type("[name='rules.minimum']", "11" + Keys.TAB);
    organiser.sees(".problem", "above the cap");
    organiser.type("[name='rules.minimum']", "1" + Keys.TAB);
    organiser.sees("#card .prices tbody", "1 8 0 4");
    organiser.forgetFailedRequests();
    organiser.submit("#rules .primary");
    organiser.sees(".terms", "Several may win on one discard: yes.");
    organiser.open(club);
    return club;
  }

  private static String seatTheFirstTable(Browser organiser) {
    organiser.follow("Start tonight");
    organiser.type("[name=stake]", "1");
    organiser.type("[name=guests]", "Mei\nJosé\n陳大文\nPeter\nWing");
    organiser.submit("main .primary");
    String night = organiser.path().replace("/desk", "");
    organiser.tap("#by-hand summary");
    List<String> seats = List.of("Mei", "José", "陳大文", "Peter");
    for (int seat = 0; seat < 4; seat++) {
      organiser.choose("#by-hand label:nth-child(" + (seat + 1) + ") select", seats.get(seat));
    }
    organiser.submit("#by-hand button");
    return night;
  }

  /** Reads the code off the screen, as a camera would. */
  private static String scan(Browser organiser) {
    try {
      java.awt.image.BufferedImage picture =
          javax.imageio.ImageIO.read(
              new java.io.ByteArrayInputStream(
                  organiser.find(".qr").getScreenshotAs(org.openqa.selenium.OutputType.BYTES)));
      int[] pixels =
          picture.getRGB(
              0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
      return new QRCodeReader()
          .decode(
              new BinaryBitmap(
                  new HybridBinarizer(
                      new RGBLuminanceSource(picture.getWidth(), picture.getHeight(), pixels))))
          .getText();
    } catch (IOException | ReaderException unreadable) {
      throw new AssertionError(unreadable);
    }
  }

  private static void playFourHands(Scorekeeper table) {
    Browser phone = table.phone();
    table.enter('B', 'C', 4);
    phone.sees(".payment", "0 +64 −64 0");
    phone.assertPageIsSound();
    assertThat(
            phone.driver.executeScript(
                "return scrollY === 0 && document.querySelector('#save').getBoundingClientRect().bottom <= innerHeight"))
        .as("no scrolling")
        .isEqualTo(true);
    phone.tap("#save");
    table.seesSaved(1);

    phone.tap(chair('A'), "#self-draw", faan(3), "#open-more", "#liable", chair('D'));
    phone.sees(".payment", "+48 0 0 −48");
    phone.tap(
        "#save", chair('C'), chair('D'), faan(3), "#open-more", "#several", chair('B'), faan(5));
    phone.sees(".payment", "0 +96 +32 −128");
    phone.tap("#save", "#draw", "#save");
    table.seesSaved(4);
    phone.tap("#undo");
    phone.sees("#status", "Hand 4 undone");
    phone.tap("#clear", "#open-more", "#false-win", chair('D'));
    phone.sees(".payment", "+128 +128 +128 −384");
    phone.tap("#clear", chair('B'), chair('D'), "#tiles");
    table.pick("chow 1m", "chow 4m", "chow 7m", "tile 7z", "tile 1z");
    phone.sees(".pad-foot", "4 faan");
    phone.tap("[data-answer=true]");
    table.seesSaved(4);
    phone.sees(".total", "+48 +224 −32 −240");
  }
}
