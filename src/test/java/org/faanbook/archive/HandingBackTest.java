package org.faanbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server plays the venue first, and is then set back to be the home. LendingIT uses two. */
@QuarkusTest
class HandingBackTest {
  @Inject DataSource database;
  private Night night;
  private String club;
  private String lent;

  @BeforeEach
  void playAtHome() {
    night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma', 'stake': '1'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "Peter");
    club = "clubs/" + night.club();
    night.play(win('A', 'B', 3));
    night
        .post(
            club + "/payments",
            "{'from': 'B', 'to': 'A', 'amount': '2', 'note': 'José paid Mei in coins'}")
        .created();
    lent = archive();
  }

  @Test
  void aLentClubCanBeReadButNotChangedUntilItIsTakenBack() {
    String player = "players/" + night.players().get(0);
    String key = night.post(club + "/tokens", "{'label': 'A lost phone'}").id();
    JsonNode loan = night.post(club + "/lend", "").ok();

    assertThat(night.post(club + "/lend", "").ok()).isEqualTo(loan);
    night.log(win('A', 'B', 3)).refused(409, "club-lent");
    night.post(player + "/rename", "{'name': 'May'}").refused(409, "club-lent");
    night.post(player + "/erase", "").refused(409, "club-lent");
    night.post(player + "/statement-links", "").refused(409, "club-lent");
    night.post(club + "/close", "").refused(409, "club-lent");
    night.post(club + "/imports/players", "Name\nWing\n").refused(409, "club-lent");
    night.post(club + "/keys/" + key + "/revoke", "").ok();
    night.rebuild();
    assertThat(Api.anyone().get("/" + club).page().select("#lent")).hasSize(1);
    assertThat(archive()).isEqualTo(lent);

    assertThat(night.post(club + "/take-back", "").ok().get("lent").asBoolean()).isFalse();
    night.play(win('A', 'B', 3));
    assertThat(Api.anyone().get("/" + club).page().select("#lent")).isEmpty();
  }

  @Test
  void theVenuesHandsRenamesAndErasuresArriveOnce() throws SQLException {
    String peter = "players/" + night.players().get(3);
    night
        .api()
        .keyed(night.club())
        .post("players/" + night.players().get(1) + "/rename", "{'name': 'José'}")
        .ok();
    lent = archive();
    int before = night.events().size();
    night.play(win('C', 'D', 4));
    night.post(peter + "/rename", "{'name': 'Pete'}").ok();
    night.post("players/" + night.players().get(1) + "/erase", "").ok();
    String venue = archive();
    goHome();
    Sql.run(
        database,
        "update receipt set body = '{\"id\": \"%s\", \"name\": \"José\"}' where idempotency_key = '%s'"
            .formatted(night.players().get(1), night.club()));

    assertThat(update(venue).ok().get("added").asInt()).isEqualTo(3);

    assertThat(archive()).isEqualTo(venue).doesNotContain("José").contains("paid Mei in coins");
    assertThat(night.events()).hasSize(before + 3);
    assertThat(night.standings()).isEqualTo("32 -32 64 -64");
    assertThat(night.api().get(peter).ok().get("name").asText()).isEqualTo("Pete");
    assertThat(
            Sql.run(
                database,
                "select count(*) from receipt where body like '%José%' and club_id = '"
                    + night.club()
                    + "'"))
        .isEqualTo("0");
    night.verify();

    String withTheName =
        Forged.summed(venue.replaceAll("#[0-9a-f]{4}", "José").replace("Mei", "Eve"));
    assertThat(update(withTheName).ok().get("added").asInt()).isZero();
    assertThat(archive()).isEqualTo(venue);
    night.play(win('A', 'B', 3));
  }

  @Test
  void anArchiveThatDoesNotContinueTheLogChangesNothing() throws SQLException {
    int common = night.events().size();
    night.post("players/" + night.players().get(1) + "/erase", "").ok();
    night.play(win('C', 'D', 4));
    String venue = archive();
    goHome();
    night.post(club + "/take-back", "").ok();
    night.play(win('A', 'D', 3));
    night.post(club + "/lend", "").ok();
    String home = archive();

    JsonNode parted = update(venue).refused(409, "diverged");
    assertThat(List.of("commonEvents", "eventsHere", "eventsInArchive"))
        .map(field -> parted.get(field).asInt())
        .containsExactly(common, common + 1, common + 2);
    assertThat(parted.get("detail").asText()).contains("agree up to entry " + common);
    assertThat(update(lent).refused(409, "diverged").get("detail").asText()).contains("older");
    update(home.substring(0, home.length() - 1)).refused(422, "bad-archive");
    night.api().post("archives?update=yes", home).refused(400, "bad-field");

    assertThat(archive()).isEqualTo(home);
    night.log(win('A', 'B', 3)).refused(409, "club-lent");
  }

  @Test
  void twoWhoHandBackAtOnceAddItOnce() throws SQLException {
    night.play(win('C', 'D', 4));
    String venue = archive();
    goHome();

    assertThat(Api.race(2, runner -> update(venue)))
        .map(reply -> reply.ok().get("added").asInt())
        .containsExactlyInAnyOrder(0, 1);
    night.verify();
  }

  @Test
  void itTakesAFewClicks(@TempDir Path folder) throws SQLException, IOException {
    night.play(win('C', 'D', 4));
    Path file = Files.writeString(folder.resolve("club.faanbook"), archive());
    goHome();
    night.post(club + "/take-back", "").ok();
    try (Browser browser = new Browser()) {
      browser.driver.executeCdpCommand("Network.enable", Map.of());
      browser.driver.executeCdpCommand(
          "Network.setExtraHTTPHeaders",
          Map.of("headers", Map.of("Authorization", "Bearer " + Api.TOKEN)));
      browser.open("/" + club + "/files");
      browser.submit("#lending");
      browser.submit("#lend button");
      browser.sees("#lent", "handed over");
      assertThat(browser.find("#download").getDomAttribute("href")).endsWith(club + "/archive");
      browser.assertPageIsSound();

      browser.find("#file").sendKeys(file.toString());
      browser.submit("#restore button");
      browser.sees("#received", "1 entry was added");
      assertThat(browser.text("#lent")).isEmpty();
      browser.assertPageIsSound();
    }
  }

  private void goHome() throws SQLException {
    LostClub.lose(database, night.club());
    update(lent).created();
    night.post(club + "/lend", "").ok();
  }

  private String archive() {
    return night.api().get(club + "/archive").expect(200).text();
  }

  private Reply update(String archive) {
    return night
        .api()
        .with("Content-Type", "application/octet-stream")
        .send("POST", "archives?update=true", archive.getBytes(UTF_8));
  }

  @Test
  void anErasureAtTheVenueEndsRequestsToJoinThatHoldAnyOfTheNames() throws SQLException {
    String jose = "players/" + night.players().get(1);
    night.post(jose + "/rename", "{'name': 'Joe'}").ok();
    lent = archive();
    night.post(jose + "/erase", "").ok();
    String venue = archive();
    goHome();
    night.post(club + "/take-back", "").ok();
    String ask = "joining-links/" + Members.joiningLink(night.club()) + "/requests";
    for (String who :
        List.of("'name': 'josé'", "'name': 'Joe'", "'player': 'B'", "'name': 'Wing'")) {
      night.post(ask, "{" + who + "}").created();
    }

    update(venue).ok();

    assertThat(night.api().get(club + "/join-requests").ok().findValuesAsText("name"))
        .containsExactly("Wing");
  }
}
