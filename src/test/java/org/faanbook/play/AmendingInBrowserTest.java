package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AmendingInBrowserTest {
  @Test
  void anOrganiserAmendsVoidsAndRestoresWhileATableIsOffline() {
    Night night = Night.under("'hkma', 'stake': '10'");
    night.play(win('A', 'B', 3), win('C', 'B', 6));
    night.post("clubs/" + night.club() + "/rules", "{'rules': {'base': 'hkma', 'cap': 4}}").ok();
    String competition = "/competitions/" + night.competition();
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open("/clubs/" + night.club() + "/tonight");
      phone.open(competition);
      phone.follow("Amend");
      phone.type("[name=stake]", "$0.10");
      phone.choose("[name=rules]", "The club’s rules");
      phone.submit("#terms .primary");
      phone.sees("#preview", "José +64 to −96 +1,590.40 to −9.60");
      phone.assertPageIsSound();

      night.play(win('A', 'B', 3));
      phone.type("#preview [name=reason]", "Ten cents, not ten dollars");
      phone.tap("#preview .primary");
      phone.sees(".problem", "Something has changed");
      phone.forgetFailedRequests();
      phone.submit("#preview a[href='']");
      phone.type("#preview [name=reason]", "Ten cents, not ten dollars");
      phone.submit("#preview .primary");
      assertThat(night.balances()).isEqualTo("6.40 -12.80 6.40 0.00");

      phone.follow("Amend");
      phone.sees("#changes", "The stake had been 10. The rules were changed. Ten cents");
      phone.tap("#void summary");
      phone.type("#void [name=reason]", "Only a trial");
      phone.submit("#void .danger");
      phone.sees("#voided", "Only a trial");
      phone.assertPageIsSound();
      phone.follow("Amend");
      phone.submit("#restore .primary");

      phone.open("/games/" + night.game() + "/table");
      phone.wifi.drop();
      phone.tap("#draw", "#save");
      night.post("games/" + night.game() + "/void", "{'reason': 'Wrong four'}").ok();
      phone.wifi.restore();
      phone.sees("#held", "This game is void");
      phone.sees("#deal", "Void");
      phone.follow("Manage");
      phone.submit("#restore .primary");
      phone.open("/games/" + night.game() + "/table");
      phone.tap("#held .primary");
      phone.tapText("as hand 4");
      Browser.await(() -> assertThat(night.state().get("hands")).hasSize(4));
    }
  }
}
