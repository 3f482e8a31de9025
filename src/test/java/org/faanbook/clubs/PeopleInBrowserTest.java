package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

@QuarkusTest
class PeopleInBrowserTest {
  @Test
  void anOwnerAddsANamesakeMergesErasesAndClosesTheClub() {
    Night night =
        Night.start(
            Api.administrator(), "'rules': 'hkma'", "link", "May", "May Chan", "Cat", "Dan");
    String club = "clubs/" + night.club();
    night.play(win('A', 'B', 3));
    for (String note : List.of("May Chan paid May", "May dues", "From May Chan")) {
      night
          .post(
              club + "/payments", "{'from': 'B', 'to': 'A', 'amount': '1', 'note': '" + note + "'}")
          .created();
    }
    night.post(club + "/statements", "{'title': 'May 2026'}").created();
    try (Browser phone = new Browser()) {
      phone.open(Visitor.invitation(night.club(), "owner"));
      phone.type("[name=name]", Visitor.uniqueName());
      phone.type("[name=password]", Visitor.PASSWORD);
      phone.submit("main button");

      phone.open("/" + club + "/players");
      phone.type("[name=name]", "may");
      phone.tap("main button");
      phone.sees("#same-name", "Is may the same person?");
      phone.forgetFailedRequests();
      phone.assertPageIsSound();
      phone.submit("#same-name button:nth-of-type(2)");
      phone.follow("may (2)");
      phone.tap("#change summary");
      phone.choose("[name=into]", "May (1)");
      phone.submit("#change [action] button");
      phone.sees("#merge button", "Merge may (2) into May (1)");
      phone.assertPageIsSound();
      phone.submit("#merge button");

      phone.tap("#change summary");
      phone.follow("Erase the name");
      phone.assertPageIsSound();
      phone.tapText("May dues");
      phone.submit("#erase button");
      String mark = "#" + night.players().get(0).substring(0, 4);
      phone.sees("h1", mark);
      assertThat(night.events().toString())
          .contains("May Chan paid " + mark, "May dues", "May 2026");

      phone.open("/" + club + "/settings");
      phone.tap("#money summary");
      phone.choose("[name=wholeCoins]", "Whole coins");
      phone.submit("#money button");
      assertThat(night.api().get(club).ok().get("wholeCoins").asBoolean()).isTrue();
      phone.submit("[data-api$=close] button");
      phone.sees("#closed", "This club is closed");
      phone.assertPageIsSound();
      phone.open("/");
      phone.follow("Closed clubs");
      phone.follow("Test club");
      phone.open("/" + club + "/settings");
      assertThat(phone.driver.findElement(By.name("timeZone")).isEnabled()).isFalse();
      phone.submit("[data-api$=reopen] button");
      night.play(win('B', 'C', 3));
    }
  }
}
