package org.faanbook.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Stalled;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Senders, readers and clubs that stand still must not stop anybody else. */
class StallsIT {
  private static final int MORE_THAN_THE_WORKERS = 300;
  private static final int DOWNLOADS_AT_ONCE = 4;
  private static Path home;
  private static Packaged service;
  private static Api api;

  @BeforeAll
  static void start() throws Exception {
    home = Scratch.folder();
    service =
        new Packaged(
            home, Map.of("FAANBOOK_ADMIN_TOKEN", Api.TOKEN, "QUARKUS_HTTP_READ_TIMEOUT", "4s"));
    api = service.awaitReady().bearing(Api.TOKEN);
  }

  @AfterAll
  static void stop() throws Exception {
    service.close();
    assertThat(service.output()).doesNotContain("ERROR");
    Scratch.delete(home);
  }

  @Test
  void aBodyThatStallsIsRefusedAtItsDeadlineAndOneThatIsDroppedIsNoError() throws Exception {
    String players = "clubs/" + newClub() + "/players";
    Stalled.posting(service.port(), "/api/v1/" + players, 5).close();

    try (Stalled stalled =
        Stalled.posting(service.port(), "/api/v1/" + players, MORE_THAN_THE_WORKERS)) {
      api.post(players, "{'name': 'Mei'}").created();

      assertThat(stalled.firstAnswer()).startsWith("HTTP/1.1 503").contains("too slow");
    }
  }

  @Test
  void writersWhoWaitForALockedClubHoldOnlyAFewConnections() throws Exception {
    String locked = newClub();
    String other = newClub();
    try (Connection holder = service.database();
        Connection watcher = service.database()) {
      holder.setAutoCommit(false);
      Sql.run(holder, "select 1 from log_head where club_id = '" + locked + "' for update");
      CompletableFuture<List<Reply>> waiting =
          CompletableFuture.supplyAsync(
              () ->
                  Api.race(
                      25,
                      each ->
                          api.post("clubs/" + locked + "/players", "{'name': 'P" + each + "'}")));
      String blocked = "select count(*) from pg_stat_activity where wait_event_type = 'Lock'";
      while (Sql.run(watcher, blocked).equals("0")) {
        Thread.sleep(20);
      }

      for (int player = 0; player < 10; player++) {
        api.post("clubs/" + other + "/players", "{'name': 'P" + player + "'}").created();
      }
      api.get("/q/health/ready").ok();

      assertThat(Integer.parseInt(Sql.run(watcher, blocked))).isBetween(1, 3);
      holder.rollback();
      waiting.get().forEach(Reply::created);
    }
  }

  @Test
  void downloadsThatAreNeverReadAreCutOffAndGiveUpTheirPlaces() throws Exception {
    String club = newClub();
    try (Connection database = service.database()) {
      // The archive must be larger than all that the operating system buffers for a connection.
      Sql.run(
          database,
          "insert into kept_text select gen_random_uuid(), '"
              + club
              + "', 1, null, true, repeat('x', 10000) from generate_series(1, 1000)");
    }
    String archive = "/api/v1/clubs/" + club + "/archive";

    try (Stalled unread = Stalled.downloading(service.port(), archive, DOWNLOADS_AT_ONCE)) {
      unread.awaitAnswers();

      // Every place is taken, so this one gets its turn only when another is cut off.
      assertThat(api.get(archive).expect(200).text()).hasSizeGreaterThan(10_000_000);
    }
  }

  private static String newClub() {
    return api.post("clubs", "{'name': 'Sham Shui Po'}").id();
  }
}
