package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.Scorekeeper.chair;
import static org.faanbook.play.Scorekeeper.faan;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@QuarkusTest
class CorrectionsInBrowserTest {
  private final Night night = Night.under("{'base': 'hkma', 'multipleWinners': true}");

  @Test
  void swappedSeatsAVoidAndAMissedHandAreEachPreviewed() {
    night.play(
        win('B', 'C', 3),
        win('A', 'B', 4),
        "{'type': 'multiple-win', 'discarder': 'A', 'wins': [{'winner': 'D', 'faan': 3}, {'winner': 'C', 'faan': 4}]}");
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      phone.tap("#swap-seats");
      phone.choose("[name=first]", "Peter");
      phone.choose("[name=second]", "José");
      phone.sees(
          "#preview",
          "Mei 0 José +64 陳大文 0 Peter −64 1 José won off 陳大文 · 3 faan Peter won off 陳大文");
      phone.forgetFailedRequests();
      phone.assertPageIsSound();
      table.confirm("Wrong seats");
      assertThat(night.totals()).isEqualTo("-32 32 32 -32");

      table.amend(3, "Void");
      phone.sees("#preview", "Mei +96");
      table.confirm("Never happened");
      assertThat(night.totals()).isEqualTo("64 0 -32 -32");

      table.amend(1, "Insert before");
      table.log('A', 'C', 3);
      phone.sees("#preview", "Mei +32");
      table.confirm("Forgot");
      assertThat(night.totals()).isEqualTo("96 0 -64 -32");

      phone.follow("Score sheet");
      phone.tap(".struck a");
      phone.sees(".revision", "Voided Never happened");
      phone.sees(".revision", "by the table");
    }
  }

  @Test
  void twoWhoVoidOneHandVoidOneHand() {
    night.play(win('A', 'B', 3), win('A', 'C', 4));
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      table.amend(1, "Void");
      phone.sees("#preview", "Mei −32");
      night.correct(1, "'void': true").created();
      phone.type("#correction [name=reason]", "Twice");
      phone.tap("#confirm");

      phone.sees("#correction .problem", "already voided this hand");
      assertThat(night.totals()).isEqualTo("64 0 -64 0");
    }
  }

  @Test
  void aReplayThatWouldUndoALaterWinIsRefusedAndAFinishedGameIsCorrected() {
    night.play(
        win('B', 'A', 3),
        win('C', 'A', 3),
        win('C', 'B', 3),
        "{'type': 'win', 'winner': 'A', 'selfDraw': true, 'hand': {'concealed': '123m456p9s', 'winningTile': '9s', 'melds': [{'kind': 'pung', 'tiles': '333z'}, {'kind': 'pung', 'tiles': '777z'}]}}",
        win('D', 'A', 3));
    night.post("games/" + night.game() + "/finish", "").ok();
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open("/games/" + night.game() + "/table");
      Scorekeeper table = new Scorekeeper(phone);
      table.amend(3, "Correct");
      phone.tap(chair('C'), chair('D'), "#save", "[value=replay]");
      phone.sees(
          "#correction .problem", "hand 4 could not stand if replayed. This hand has 2 faan");
      phone.tap("[value=keep]");
      phone.sees("#preview", "陳大文 −32 Peter +32");
      table.confirm("Ruling");

      table.amend(5, "Correct");
      phone.tap(chair('B'), faan(4), "#save");
      table.confirm("Wrong discarder");
      assertThat(night.totals()).isEqualTo("-16 -80 16 80");
    }
  }

  @Test
  void aCorrectionGoesOnWhileAnotherPhoneLogsAndAReplayShowsItsDealers() {
    night.play(win('A', 'B', 3), win('C', 'D', 3));
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      table.amend(1, "Correct");
      night.play(win('C', 'A', 3));
      phone.driver.navigate().refresh();
      phone.tap(faan(4), "#open-more");
      phone.type("#note", "One more flower" + Keys.ENTER);
      phone.tap("#save");
      phone.sees("#preview", "Mei +32");
      phone.sees("#preview", "One more flower");
      night.play(win('C', 'B', 3));
      table.confirm("Miscounted");
      assertThat(night.totals()).isEqualTo("32 -96 96 -32");

      table.amend(1, "Correct");
      phone.tap(chair('A'), chair('D'), "#save", "[value=replay]");
      phone.sees(
          "#preview",
          "2 陳大文 won off Peter · 3 faan · East round, Mei deals 陳大文 won off Peter · 3 faan · East round, José deals");
    }
  }

  @Test
  void aDoubleTapUndoesNothingMoreAndALeaversWinComesBack() {
    night.play(win('A', 'B', 3), win('D', 'A', 4));
    String wing = night.post("clubs/" + night.club() + "/players", "{'name': 'Wing'}").id();
    night
        .post("games/" + night.game() + "/chairs", "{'leaving': 'D', 'taking': '" + wing + "'}")
        .ok();
    try (Browser phone = new Browser()) {
      Scorekeeper table = Scorekeeper.scanning(night, phone);
      table.enter('B', 'C', 3);
      phone.doubleTap("#clear");
      assertThat(phone.text("#status")).isEmpty();

      phone.doubleTap("#undo");
      phone.sees("#status", "Hand 2 undone");
      assertThat(night.totals()).isEqualTo("32 -32 0 0");
      phone.tap("#clear", "#redo");
      table.seesSaved(2);
      assertThat(night.totals()).isEqualTo("-32 -32 0 64");

      table.tapAfterThought("#undo");
      phone.sees(chair('D'), "Won Peter");
      phone.tap(faan(5), "#save");
      table.seesSaved(2);
      phone.sees(chair('D'), "Wing 0");
      assertThat(night.totals()).isEqualTo("-64 -32 0 96");
    }
  }
}
