package org.faanbook.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.faanbook.app.Version;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HostingInBrowserTest {
  @Inject DataSource database;

  @AfterEach
  void haveNoAdministrator() throws SQLException {
    new Admins(database).removeAll();
  }

  @Test
  void aVolunteerBacksUpChecksAndConnectsAPhoneWithoutAShell() throws SQLException {
    Night night = Night.under("'hkma'");
    night.play(Night.win('A', 'B', 3));
    Visitor.joining(night.club(), "owner", Visitor.uniqueName());
    try (Browser laptop = new Browser()) {
      laptop.open(Admins.invitation());
      laptop.type("[name=name]", Visitor.uniqueName());
      laptop.type("[name=password]", Visitor.PASSWORD);
      laptop.submit("main button");
      laptop.open("/");
      laptop.follow("Administration");

      laptop.submit("#backups button");
      laptop.sees("#backups", "Last backup");
      laptop.sees("#server", Version.current().toString());
      assertThat(laptop.find("#backups a[download]").getDomAttribute("href"))
          .endsWith(night.api().get("admin/backups").ok().at("/backups/0/file").asText());
      laptop.assertPageIsSound();

      Sql.run(database, "update standing set points = 1 where club_id = '" + night.club() + "'");
      laptop.follow("Clubs");
      laptop.submit("#start-check button");
      laptop.sees("#check", "Its figures differ from its records");
      laptop.assertPageIsSound();
      laptop.submit("[data-api$='" + night.club() + "'] button");
      laptop.sees("#check", "All is in order");
      assertThat(night.standings()).isEqualTo("32 -32 0 0");

      laptop.open("/connect-phones");
      laptop.sees("#test", "Waiting for a phone");
      String code =
          (String) laptop.driver.executeScript("return document.querySelector('.qr').dataset.url");
      assertThat(new Visitor().open(Visitor.pathOf(code)).page().text())
          .contains("This phone has got through");
      laptop.sees("#test", "A phone has got through");

      for (String page :
          List.of(
              "/connect-phones",
              Visitor.pathOf(code),
              "/account/password-changed",
              "/admin/people")) {
        laptop.open(page + "?lang=zh-HK");
        laptop.assertPageIsSound();
      }
      laptop.tap(".person:last-of-type summary");
      laptop.tap(".person summary", ".person [data-api$=reset-links] button");
      Browser.await(
          () -> assertThat(laptop.find("#secret").getDomProperty("value")).contains("/link/"));
    }
  }
}
