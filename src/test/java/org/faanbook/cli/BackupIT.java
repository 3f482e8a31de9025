package org.faanbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.testing.Night;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupIT {
  @TempDir(factory = Scratch.class)
  private Path home;

  @Test
  void aRunningInstallationMovesToAnExternalDatabaseWithItsAccounts() throws Exception {
    Night night;
    byte[] archive;
    try (Packaged service = new Packaged(home, Map.of())) {
      Visitor founder = new Visitor(service.awaitReady().port());
      founder
          .submit(
              Visitor.pathOf(service.printed("Create the administrator")),
              "name",
              "Mei",
              "password",
              Visitor.PASSWORD)
          .expect(303);
      night = Night.start(founder.api(), "'rules': 'hkma'", "link", "Mei", "\\N", "陳大文", "Peter");
      night.play(Night.win('A', 'B', 3));
      archive = night.api().get("clubs/" + night.club() + "/archive").response().asByteArray();
      assertThat(run(0, Map.of(), "backup", "all.zip")).contains("all.zip");
      assertThat(run(1, Map.of(), "backup", "all.zip")).contains("exists already");
    }
    assertThat(run(1, Map.of(), "restore", "all.zip")).contains("already has clubs or accounts");
    byte[] backup = Files.readAllBytes(home.resolve("all.zip"));
    Files.write(home.resolve("cut.zip"), Arrays.copyOf(backup, backup.length - 30));
    assertThat(run(1, Map.of(), "restore", "cut.zip")).contains("damaged");

    EmbeddedPostgres external = EmbeddedPostgres.start(home.resolve("external"), "bundled");
    try (external;
        Connection connection =
            DriverManager.getConnection(
                external.jdbcUrl(), EmbeddedPostgres.USER, external.password());
        Statement sql = connection.createStatement()) {
      sql.execute("create role treasurer login password 'secret'");
      sql.execute("create database books owner treasurer");
      Map<String, String> settings =
          Map.of(
              "FAANBOOK_DB_URL",
              external.jdbcUrl().replaceAll("postgres$", "books"),
              "FAANBOOK_DB_USER",
              "treasurer",
              "FAANBOOK_DB_PASSWORD",
              "secret");
      assertThat(run(0, settings, "restore", "all.zip")).contains("Restored");
      try (Packaged service = new Packaged(home, settings)) {
        Visitor founder = new Visitor(service.awaitReady().port());
        founder.submit("/sign-in", "name", "Mei", "password", Visitor.PASSWORD).expect(303);
        night = night.as(founder.api());
        assertThat(night.balances()).isEqualTo("32.00 -32.00 0.00 0.00");
        assertThat(night.api().get("clubs/" + night.club() + "/archive").response().asByteArray())
            .isEqualTo(archive);
        assertThat(night.api().get("admin/verify").ok().get("ok").asBoolean()).isTrue();
      }
    }

    Files.write(home.resolve("club.faanbook"), archive);
    assertThat(run(0, Map.of("LC_ALL", "C"), "verify", "club.faanbook"))
        .contains("Test club", "8 events", "Hands scored again: 1.");
    Files.write(home.resolve("club.faanbook"), Arrays.copyOf(archive, archive.length / 2));
    assertThat(run(1, Map.of("LC_ALL", "zh_HK.UTF-8"), "verify", "club.faanbook")).contains("不完整");
    assertThat(run(0, Map.of(), "--help")).contains("verify FILE", "backup [FILE]", "restore FILE");
    assertThat(run(2, Map.of(), "restore")).contains("Not understood");
  }

  private String run(int exit, Map<String, String> settings, String... arguments) throws Exception {
    Map<String, String> spoken = new HashMap<>(settings);
    spoken.putIfAbsent("LC_ALL", "C");
    try (Packaged command = new Packaged(home, spoken, arguments)) {
      assertThat(command.awaitExit()).as(command.output()).isEqualTo(exit);
      return command.output();
    }
  }
}
