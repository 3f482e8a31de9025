package org.faanbook.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PlayerInBrowserTest {
  @Test
  void aPlayerGoesFromTheClubToOneHandOnAPhone() {
    Night night =
        Night.start(
            Api.administrator(), "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "W".repeat(100));
    night.play(
        Night.win('D', 'A', 10), "{'type': 'false-win', 'offender': 'D'}", Night.win('A', 'B', 3));
    night
        .correct(
            3,
            "'replacement': {'type': 'win', 'winner': 'B', 'selfDraw': true, 'hand': {'concealed': '19m19p19s1234567z', 'winningTile': '1m'}}")
        .created();

    try (Browser phone = new Browser()) {
      phone.open("/");
      phone.assertPageIsSound();
      phone.open("/clubs/" + night.club());
      phone.assertPageIsSound();
      phone.follow("Friday");
      assertThat(phone.find(".standings tbody tr").getText())
          .isEqualToIgnoringWhitespace("1 José +896 1");
      phone.assertPageIsSound();
      phone.follow("Results");
      phone.assertPageIsSound();
      phone.follow("José self-drew");
      assertThat(phone.find(".patterns").getText()).contains("Thirteen orphans", "十三么", "Limit");
      assertThat(
              (List<?>)
                  phone.driver.executeScript(
                      "return [...document.querySelectorAll('.tiles use')].filter(tile => tile.getBBox().width > 0)"))
          .as("tiles that were drawn")
          .hasSize(14);
      phone.assertPageIsSound();
    }
  }
}
