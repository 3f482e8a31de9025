package org.faanbook.joining;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Camera;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class JoiningInBrowserTest {
  @Test
  void aPlayerPicksTheirNameAndOneTapLetsThemIn() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma'",
            "link",
            "Mei",
            "<b>José",
            "陳大文",
            "W".repeat(100));
    String club = "/clubs/" + night.club();
    try (Browser organiser = new Browser();
        Browser phone = new Browser("zh-HK", Browser.WIDTH, Browser.HEIGHT)) {
      organiser.join(night.club());
      organiser.open(club + "/member-links");
      organiser.tap("#joining-link .primary");
      organiser.sees("dialog", "Joining link");

      String link = Camera.scan(organiser.find("dialog svg"));
      phone.open(link);
      phone.submit("#pick [value='" + night.players().get(0) + "']");
      phone.open(link);
      phone.sees("#asked", "等候");
      phone.assertPageIsSound();
      phone.submit("#pick [value='" + night.players().get(2) + "']");
      phone.assertPageIsSound();
      String code = phone.text("#waiting .lead").replaceAll("\\D", "");

      organiser.open(club + "/settings");
      organiser.follow("Asking to join: 1");
      organiser.sees("#requests", "陳大文 Already a player here Number " + code);
      organiser.assertPageIsSound();
      organiser.submit("#requests .primary");
      Browser.await(() -> assertThat(phone.path()).isEqualTo(club + "/me"));

      organiser.submit("[data-player='" + night.players().get(2) + "'] .danger");
      phone.open(club + "/me");
      phone.sees("main", "這部手機未登記");
    }
  }
}
