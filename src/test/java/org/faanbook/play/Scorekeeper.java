package org.faanbook.play;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.openqa.selenium.By;

/** Somebody logging hands on a phone. Chairs are A to D. */
record Scorekeeper(Browser phone) {
  static Scorekeeper scanning(Night night, Browser phone) {
    phone.open(link(night));
    phone.sees("#deal", "round");
    return new Scorekeeper(phone);
  }

  static String link(Night night) {
    return night.post("games/" + night.game() + "/scorer-links", "").created().get("url").asText();
  }

  static String chair(char player) {
    return "[data-chair='" + (player - 'A') + "']";
  }

  static String faan(int faan) {
    return "#faan [value='" + faan + "']";
  }

  void enter(char winner, char discarder, int faan) {
    phone.tap(chair(winner), chair(discarder), faan(faan));
  }

  void log(char winner, char discarder, int faan) {
    enter(winner, discarder, faan);
    phone.tap("#save");
  }

  /** Each set is a kind of key on the pad and its first tile, such as "chow 1m" or "tile 7z". */
  void pick(String... sets) {
    for (String set : sets) {
      phone.tap("[data-tap=%s][data-tile='%s']".formatted((Object[]) set.split(" ", 2)));
    }
  }

  static String chip(String pattern) {
    return "#table [data-call='" + pattern + "']";
  }

  /** A destructive key ignores a tap that comes too soon after another on the same spot. */
  void tapAfterThought(String css) {
    LockSupport.parkNanos(Duration.ofMillis(600).toNanos());
    phone.tap(css);
  }

  void amend(int hand, String how) {
    phone.tap("#history li[value='" + hand + "'] summary");
    Browser.await(
        () ->
            phone
                .find("#history [open]")
                .findElement(By.xpath(".//button[. = '" + how + "']"))
                .click());
  }

  void confirm(String reason) {
    phone.type("#correction [name=reason]", reason);
    phone.tap("#confirm");
    phone.sees("#status", "Correction saved");
  }

  void seesSaved(int hand) {
    phone.sees("#status", "Hand " + hand + " saved");
  }
}
