package org.faanbook.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.sql.DataSource;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.microprofile.config.ConfigProvider;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BackupsTest {
  @Inject DataSource database;
  @Inject BackupSettings settings;
  @Inject Backups backups;

  private Path path;
  private Night night;

  @BeforeEach
  void playAHand() throws IOException {
    path = Scratch.folder();
    night = Night.under("'hkma'");
    night.play(Night.win('A', 'B', 3));
  }

  @AfterEach
  void clearUp() throws IOException {
    Scratch.delete(path);
  }

  @Test
  void aBackupIsTakenListedAndDownloaded() throws IOException {
    Api api = Api.administrator();
    JsonNode taken = api.keyed(night.game()).post("admin/backups", "").created();
    assertThat(api.keyed(night.game()).post("admin/backups", "").created()).isEqualTo(taken);

    assertThat(api.get("admin/backups").ok().at("/backups/0")).isEqualTo(taken);
    byte[] bytes =
        api.get("admin/backups/" + taken.get("file").asText()).expect(200).response().asByteArray();
    assertThat(bytes).hasSize(taken.get("bytes").asInt());
    List<JsonNode> events = night.events();
    assertThat(BackupCheck.of(Files.write(path.resolve("copy.zip"), bytes)).clubs())
        .contains(
            new BackupCheck.ClubLog(
                "Test club",
                events.size(),
                events.get(events.size() - 1).get("hash").asText(),
                null));
    api.get("admin/backups/..%2Fpassword").refused(404, "not-found");
  }

  @Test
  void everyRowOfEveryTableComesBackEvenIntoADatabaseThatHasBeenStarted() throws Exception {
    Path file = backups.file(backups.takeNow().file());
    Sql.run(database, "create database restored");
    String url =
        ConfigProvider.getConfig()
            .getValue("faanbook.db.url", String.class)
            .replaceFirst("postgres$", "restored");
    Database target =
        new Database(
            url,
            EmbeddedPostgres.USER,
            ConfigProvider.getConfig().getValue("faanbook.db.password", String.class));
    try (Connection source = settings.connect();
        Connection copy = target.connect();
        ZipFile zip = new ZipFile(file.toFile())) {
      target.migrateTo(new Schema(source).version().orElseThrow());
      Sql.run(copy, "insert into sign_in_attempt values (gen_random_uuid(), 'a', 'b', now())");

      new Backup(zip).restore(target, table -> {});

      String tables =
          "select string_agg(tablename, ' ') from pg_tables where schemaname = 'public' and tablename !~ 'flyway'";
      for (String table : Sql.run(source, tables).split(" ")) {
        String digest =
            "select count(*) || ' ' || coalesce(sum(hashtext(t::text)), 0) from " + table + " t";
        assertThat(Sql.run(copy, digest)).as(table).isEqualTo(Sql.run(source, digest));
      }
      assertThat(Sql.run(source, "select count(*) from pg_sequences"))
          .as("A backup holds no sequences")
          .isEqualTo("0");
    } finally {
      Sql.run(database, "drop database restored with (force)");
    }
  }

  @Test
  void twoNodesTakeOneDailyBackupBetweenThem() throws IOException {
    backups.takeNow();
    PathUtils.cleanDirectory(settings.backupFolder().orElseThrow());

    Stream.of(backups, new Backups(settings))
        .map(
            node ->
                CompletableFuture.runAsync(node::takeIfOverdue, task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(backups.list()).hasSize(1);
  }

  @Test
  void aBackupIsOverdueAfterADayWhateverAWrongClockLeftBehind() throws IOException {
    Instant now = Instant.now();
    BackupFolder folder = new BackupFolder(path);
    Files.createFile(path.resolve(KeptBackup.name(now.plus(Duration.ofDays(900)), null)));
    Files.createFile(path.resolve(KeptBackup.name(now.minus(Duration.ofHours(23)), null)));

    assertThat(folder.isOverdue(now)).isFalse();
    assertThat(folder.isOverdue(now.plus(Duration.ofHours(2)))).isTrue();
  }

  @Test
  void olderBackupsGoOnlyOnceANewOneHasPassedItsCheck() throws Exception {
    Instant noon = Instant.parse("2026-03-20T12:00:00Z");
    for (int minutes = 1; minutes <= 8; minutes++) {
      Files.createFile(path.resolve(KeptBackup.name(noon.plusSeconds(60L * minutes), null)));
    }
    Path own = Files.createFile(path.resolve("faanbook-2026-03-20-120000.zip"));
    Path leftover = Files.createFile(path.resolve(KeptBackup.name(noon, null) + ".1.partial"));
    BackupFolder folder = new BackupFolder(path);

    try (Connection lost = settings.connect()) {
      lost.abort(Runnable::run);
      assertThatThrownBy(() -> folder.take(lost, noon.plusSeconds(600), null))
          .isInstanceOf(SQLException.class);
    }
    assertThat(path.toFile().list()).hasSize(9).doesNotContain(leftover.getFileName().toString());

    String moveHead = "update log_head set seq = seq + %d where club_id = '" + night.club() + "'";
    Sql.run(database, moveHead.formatted(1));
    try (Connection connection = settings.connect()) {
      assertThat(folder.take(connection, noon.plusSeconds(600), null).broken()).isPresent();
    } finally {
      Sql.run(database, moveHead.formatted(-1));
    }
    assertThat(folder.list()).hasSize(9);

    try (Connection connection = settings.connect()) {
      assertThat(folder.take(connection, noon.plusSeconds(600), null).broken()).isEmpty();
    }
    assertThat(folder.list()).hasSize(5);
    assertThat(own).exists();
  }

  @Test
  void aFailureIsShownUntilABackupSucceeds() throws IOException {
    Api api = Api.administrator();
    backups.takeNow();
    Path folder = settings.backupFolder().orElseThrow();
    Scratch.delete(folder);
    Files.createFile(folder);
    try {
      api.post("admin/backups", "").refused(503, "unavailable");

      assertThat(api.get("admin/backups").ok().get("failure").asText()).contains("is not a folder");
    } finally {
      Files.delete(folder);
    }
    api.post("admin/backups", "").created();
    assertThat(api.get("admin/backups").ok().has("failure")).isFalse();
  }
}
