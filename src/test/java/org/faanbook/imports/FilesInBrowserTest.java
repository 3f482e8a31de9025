package org.faanbook.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.faanbook.imports.layout.Sheets;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class FilesInBrowserTest {
  @Test
  void anOrganiserPreviewsCorrectsImportsAndUndoesASheet(@TempDir Path folder) throws IOException {
    String club =
        Night.start(
                Api.administrator(),
                "'rules': 'hkma'",
                "link",
                "Mei",
                "José",
                "Peter Lam",
                "<b>Wing")
            .club();
    String sheet =
        Sheets.sample("column-per-player")
            .replace("2026-03-13", "6/3/2026")
            .replace("2026-03-20", "3/4/2026")
            .replace("Wing", "<b>wing");
    Path file =
        Files.write(folder.resolve("scores.csv"), sheet.getBytes(Charset.forName("Big5-HKSCS")));
    try (Browser browser = new Browser()) {
      browser.join(club);
      browser.open("/clubs/" + club + "/files");
      browser.find("#file").sendKeys(file.toString());
      browser.sees("#preview .problem", "Row 2: “6/3/2026” could have the day or the month first");
      browser.choose("[name=dateOrder]", "Day, month, year");
      browser.sees("#preview", "5 hands on 2 dates, from 2026-03-06 to 2026-04-03");
      browser.tap("#names summary", "#columns summary");
      browser.find("[name=match]:has([value='Peter=new'])").sendKeys("Peter Lam");
      browser.sees("#gist", "陳大文 +168 Mei +40 José −8 Peter Lam −88 <b>Wing −112");
      browser.assertPageIsSound();
      browser.submit("#record");

      browser.sees("#imports", "5 imported hands");
      browser.open("/clubs/" + club);
      browser.sees(".standings", "陳大文 +168");
      browser.follow("Imported night");
      browser.follow("2 imported hands");
      browser.sees(".imported", "Row 6 7 faan 陳大文 +192");
      browser.assertPageIsSound();

      browser.open("/clubs/" + club + "/files?lang=zh-HK");
      browser.submit("#imports button");
      browser.sees("#imports", "已撤銷");
      browser.tap("[value=players]");
      browser.type("#pasted", "Priya\nmei");
      browser.tap("#look");
      browser.sees("#preview", "共 2 人，其中 1 人是新雀友");
      browser.assertPageIsSound();
      browser.submit("#record");
      assertThat(
              Api.administrator().get("clubs/" + club + "/players").ok().findValuesAsText("name"))
          .containsExactly("Mei", "José", "Peter Lam", "<b>Wing", "Priya");
    }
  }

  @Test
  void theAdministratorIsToldWhyAnArchiveIsNotRestored(@TempDir Path folder) throws IOException {
    String club = Night.under("'hkma'").club();
    Path file =
        Files.write(
            folder.resolve("club.faanbook"),
            Api.administrator().get("clubs/" + club + "/archive").response().asByteArray());
    try (Browser browser = new Browser()) {
      browser.driver.executeCdpCommand("Network.enable", Map.of());
      browser.driver.executeCdpCommand(
          "Network.setExtraHTTPHeaders",
          Map.of("headers", Map.of("Authorization", "Bearer " + Api.TOKEN)));
      browser.open("/");
      browser.follow("Restore a club");
      browser.assertPageIsSound();
      browser.find("#file").sendKeys(file.toString());
      browser.tap("#restore button");
      browser.sees(".problem", "on this server already");
    }
  }
}
