package org.faanbook.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClubPageInBrowserTest {
  private final Night night = Night.under("'hkma'");
  private final String club = "/clubs/" + night.club();

  @Test
  void theTabsFitAPhoneAndTheRestAreUnderMore() {
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open(club);
      assertThat(
              phone.driver.executeScript(
                  "return arguments[0].scrollWidth - arguments[0].clientWidth",
                  phone.find(".in-sight")))
          .isEqualTo(0L);
      assertThat(phone.text(".tabs")).contains("Books").doesNotContain("Settings");

      phone.tap("#more-tabs summary");
      phone.assertPageIsSound();
      phone.follow("QR codes for the tables");
      phone.sees("h1", "QR codes for the tables");
    }
  }

  @Test
  void aNightThatIsOnIsOfferedBeforeASecondOne() {
    String path = "/competitions/" + night.competition();
    Document page = night.api().get(club).page();
    assertThat(page.select("main .primary").attr("href")).isEqualTo(path + "/desk");
    assertThat(page.select("#playing a").eachAttr("href")).containsExactly(path);

    night.post("competitions/" + night.competition() + "/void", "{'reason': 'A trial'}").ok();
    assertThat(night.api().get(club).page().select("main .primary").text())
        .isEqualTo("Start tonight");
  }
}
