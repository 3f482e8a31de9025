package org.faanbook.lending;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.Test;

/**
 * A club goes from its home server to a laptop and back, twice. Each is a process with its own
 * database.
 */
class LendingIT {
  private static final Map<String, String> SETTINGS = Map.of("FAANBOOK_ADMIN_TOKEN", Api.TOKEN);

  @Test
  void twoEventsAtAVenueWithAKillDuringTheFirstHandBack() throws Exception {
    Path homeFolder = Scratch.folder();
    Path laptopFolder = Scratch.folder();
    Packaged server = new Packaged(homeFolder, SETTINGS);
    try (Packaged portable = new Packaged(laptopFolder, SETTINGS)) {
      Night home =
          Night.start(
              server.awaitReady().bearing(Api.TOKEN),
              "'rules': 'hkma', 'stake': '1'",
              "private",
              "Mei",
              "José",
              "陳大文",
              "Peter");
      Night laptop = home.as(portable.awaitReady().bearing(Api.TOKEN));
      Night mei = member(home, 0);
      Night jose = member(home, 1);
      jose.post("players/" + home.players().get(1) + "/pay-by", "{'payBy': 'FPS 9123 4567'}").ok();
      home.play(win('A', 'B', 3));

      byte[] sent = handOver(home);
      receive(laptop, sent).created();
      mei.log(win('A', 'B', 3)).refused(409, "club-lent");
      laptop.play(win('C', 'D', 4));
      laptop.post("players/" + home.players().get(3) + "/rename", "{'name': 'Pete'}").ok();
      laptop.post("players/" + home.players().get(1) + "/erase", "").ok();
      byte[] returned = handOver(laptop);

      killWhileReceiving(server, home, returned);
      server = server.again();
      server.awaitReady();
      assertThat(archive(home)).isEqualTo(sent);
      home.log(win('A', 'B', 3)).refused(409, "club-lent");
      home.verify();

      assertThat(receive(home, returned).ok().get("added").asInt()).isEqualTo(3);
      assertThat(new String(archive(home), UTF_8))
          .isEqualTo(new String(returned, UTF_8))
          .contains("Pete")
          .doesNotContain("José", "9123 4567");
      jose.api().get("games/" + home.game()).expect(401);
      mei.play(win('A', 'C', 3));
      home.post("players/" + home.players().get(2) + "/erase", "").ok();

      receive(laptop, handOver(home)).ok();
      assertThat(new String(archive(laptop), UTF_8)).doesNotContain("陳大文");
      laptop.play(win('D', 'A', 3));
      receive(home, returned).refused(409, "diverged");
      assertThat(receive(home, handOver(laptop)).ok().get("added").asInt()).isEqualTo(1);

      assertThat(mei.standings()).isEqualTo("32 -32 32 -32");
      home.verify();
      laptop.verify();
    } finally {
      server.close();
      Scratch.delete(homeFolder);
      Scratch.delete(laptopFolder);
    }
  }

  /**
   * Holds a row that the rebuild must delete, so that the kill comes after the events, the erased
   * texts and the end of the loan have been written, and before they are committed.
   */
  private static void killWhileReceiving(Packaged server, Night home, byte[] archive)
      throws Exception {
    try (Connection blocker = server.database();
        Connection watcher = server.database()) {
      blocker.setAutoCommit(false);
      Sql.run(blocker, "select 1 from hand for update");
      CompletableFuture<Reply> receiving =
          CompletableFuture.supplyAsync(() -> receive(home, archive));
      String waiting =
          "select count(*) from pg_stat_activity where wait_event_type = 'Lock' and query like 'delete from hand %'";
      while (Sql.run(watcher, waiting).equals("0")) {
        assertThat(receiving).isNotDone();
        Thread.sleep(20);
      }
      server.kill();
      assertThatThrownBy(receiving::join).hasCauseInstanceOf(UncheckedIOException.class);
    }
  }

  private static Night member(Night home, int player) {
    JsonNode link =
        home.post("players/" + home.players().get(player) + "/member-links", "").created();
    return home.as(home.api().bearing(link.get("token").asText()));
  }

  private static byte[] handOver(Night from) {
    from.post("clubs/" + from.club() + "/lend", "").ok();
    return archive(from);
  }

  private static byte[] archive(Night at) {
    return at.api().get("clubs/" + at.club() + "/archive").expect(200).response().asByteArray();
  }

  private static Reply receive(Night at, byte[] archive) {
    return at.api()
        .with("Content-Type", "application/octet-stream")
        .send("POST", "archives?update=true", archive);
  }
}
