package org.faanbook.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.faanbook.app.Version;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** It has an installation of its own, because the page checks every club. */
class HostingInBrowserIT {
  private Path home;

  @BeforeEach
  void makeHome() throws IOException {
    home = Scratch.folder();
  }

  @AfterEach
  void clearUp() throws IOException {
    Scratch.delete(home);
  }

  @Test
  void aVolunteerBacksUpChecksAndConnectsAPhoneWithoutAShell() throws Exception {
    Map<String, String> settings =
        Map.of("FAANBOOK_ADMIN_TOKEN", Api.TOKEN, "FAANBOOK_PUBLIC_URL", Browser.ORIGIN);
    try (Packaged service = new Packaged(home, settings);
        Browser laptop = new Browser("en", Browser.WIDTH, Browser.HEIGHT, service.port())) {
      Api api = service.awaitReady().bearing(Api.TOKEN);
      Night night = Night.start(api, "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter");
      night.play(Night.win('A', 'B', 3));
      String invitation =
          api.post("clubs/" + night.club() + "/invitations", "{'role': 'owner'}")
              .created()
              .get("url")
              .asText();
      new Visitor(service.port())
          .submit(Visitor.pathOf(invitation), "name", "Wing", "password", Visitor.PASSWORD)
          .expect(303);
      laptop.open(Visitor.pathOf(service.printed("Create the administrator")));
      laptop.type("[name=name]", "Ada");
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

      try (Connection database = service.database()) {
        Sql.run(database, "update standing set points = 1");
      }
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
      assertThat(new Visitor(service.port()).open(Visitor.pathOf(code)).page().text())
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
