package org.faanbook.play;

import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;

/** Somebody logging hands on a phone. Chairs are A to D. */
record Scorekeeper(Browser phone) {
  static Scorekeeper scanning(Night night, Browser phone) {
    phone.open(
        night.post("games/" + night.game() + "/scorer-links", "").created().get("url").asText());
    phone.sees("#deal", "round");
    return new Scorekeeper(phone);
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

  /** Each set is a mode of the picker and a tile, such as "chow 1m". */
  void pick(String... sets) {
    for (String set : sets) {
      phone.tap(
          "[data-mode='" + set.split(" ")[0] + "']", "[data-tile='" + set.split(" ")[1] + "']");
    }
  }

  void amend(int hand, String how) {
    phone.tap("#history li[value='" + hand + "'] summary");
    phone.tapText(how);
  }

  void confirm(String reason) {
    phone.type("[name=reason]", reason);
    phone.tap("#confirm");
    phone.sees("#status", "Correction saved");
  }

  void seesSaved(int hand) {
    phone.sees("#status", "Hand " + hand + " saved");
  }
}
