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
import org.faanbook.text.Language;
import org.faanbook.text.Message;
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
      browser.tap("#names summary", "#reading summary");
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
      browser.type("#pasted", "Name\nPriya\nmei");
      browser.tap("#look", "#as-roster");
      browser.sees("#preview", "共 2 人，其中 1 人是新雀友");
      browser.assertPageIsSound();
      browser.submit("#record");
      assertThat(
              Api.administrator().get("clubs/" + club + "/players").ok().findValuesAsText("name"))
          .containsExactly("Mei", "José", "Peter Lam", "<b>Wing", "Priya");
    }
  }

  @Test
  void aSheetIsPutRightOnItsGridImportedAtTheFirstTapAndRemembered(@TempDir Path folder)
      throws IOException {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '1'",
            "link",
            "Ann",
            "Bob",
            "Cat",
            "Dan");
    night.play(Night.win('A', 'B', 3));
    String sheet =
        """
        Our Fridays
        Date,Ann,Bob,Cat,Eve,Tips,Notes
        2026-03-06,30,-10,-10,-10,1,
        2026-03-13,-5,25,-12,-8,2,typhoon
        """;
    Path first = Files.writeString(folder.resolve("first.csv"), sheet + "2026-03-31,25,15,-22,-18");
    Path grown = Files.writeString(folder.resolve("grown.csv"), sheet + "2026-03-20,8,0,0,-8");
    try (Browser browser = new Browser()) {
      browser.join(night.club());
      browser.open("/clubs/" + night.club() + "/files");
      browser.find("#file").sendKeys(first.toString());
      browser.sees(
          "#preview .problem",
          "Row 5 is the sum of other rows, so it may be a total. Say whether to read it.");
      assertThat(browser.find("#record").isDisplayed()).isFalse();
      browser.choose(".question select", "Leave it out");
      browser.sees("#grid", "Row 5 is not read: Left out by choice");
      browser.sees("#outcome", "1 Ann +57 was +32");
      browser.tap("#row-4");
      browser.sees("#preview", "1 hand on 2026-03-06");
      browser.tap("#row-4");
      browser.sees("#preview", "2 hands on 2 dates");
      browser.choose("#column-F", "Game or table");
      Browser.await(
          () -> assertThat(browser.text("#grid thead")).doesNotContain("Does not balance"));
      browser.assertPageIsSound();

      // The stake is still being typed when Import is tapped.
      browser.type("[name=stake]", "$2");
      browser.submit("#record");
      browser.sees("#imports", "2 imported hands");

      browser.open("/clubs/" + night.club() + "/files?lang=zh-HK");
      browser.find("#file").sendKeys(grown.toString());
      browser.sees("#recalled", "已填上上次的選擇");
      browser.sees("#outcome", "Ann +65 原為 +57 +98.00 原為 +82.00");
      assertThat(browser.find("#column-F").getDomProperty("value")).isEqualTo("F=game");
      // Somebody undoes the first import meanwhile, so the preview no longer holds.
      String imports = "clubs/" + night.club() + "/imports";
      night
          .post(
              "imports/" + night.api().get(imports).ok().at("/imports/0/id").asText() + "/undo", "")
          .ok();
      browser.tap("#record");
      browser.sees("#outcome", "Ann +65 原為 +32");
      Browser.await(() -> browser.find(".import-bar .problem"));
      browser.wifi.drop();
      browser.tap("#record");
      browser.sees(
          ".import-bar .problem", Message.of("form.unreached").in(Language.CHINESE.locale()));
      browser.wifi.restore();
      browser.submit("#record");
      assertThat(night.api().get(imports).ok().findValuesAsText("hands")).containsExactly("3", "2");
    }
  }

  @Test
  void theAdministratorIsToldWhenAnArchiveHoldsNothingNew(@TempDir Path folder) throws IOException {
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
      browser.sees("#received", "nothing new");
    }
  }
}
