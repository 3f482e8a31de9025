package org.faanbook.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.faanbook.testing.Needs;
import org.faanbook.testing.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EmbeddedPostgresTest {
  private Path scratch;
  private Path folder;

  @BeforeEach
  void makeFolder() throws IOException {
    scratch = Scratch.folder();
    folder = scratch.resolve("club data");
  }

  @AfterEach
  void removeFolder() throws IOException {
    Scratch.delete(scratch);
  }

  @Test
  void anInstalledPostgresIsUsedWhenAskedFor() throws Exception {
    Needs.that(!Programs.installed().isEmpty(), "an installed PostgreSQL");

    assertThat(Programs.installed()).contains(keepsDataSafely(Programs.INSTALLED));
  }

  @Test
  void aNewFolderGetsTheBundledPostgresAndKeepsIt() throws Exception {
    assertThat(keepsDataSafely("").folder()).startsWith(folder);

    try (EmbeddedPostgres postgres = EmbeddedPostgres.start(folder, "")) {
      assertThat(ask(postgres, "show server_version")).startsWith("17.");
    }
    assertThat(Files.readString(Path.of("pom.xml")))
        .contains("<postgres.version>" + BundledPostgres.VERSION + "<");
  }

  @Test
  void aFolderWithAChineseNameHoldsAUtf8Database() throws Exception {
    // This is skipped even in CI, because a CI machine may run in the C locale.
    assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "needs a UTF-8 locale");
    try (EmbeddedPostgres postgres =
        EmbeddedPostgres.start(scratch.resolve("陳大文"), Programs.INSTALLED)) {
      assertThat(ask(postgres, "select length('陳大文')")).isEqualTo("3");
    }
  }

  @Test
  void aFolderOfAnotherVersionIsLeftAloneWithAClearMessage() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("cluster")).resolve("PG_VERSION"), "99\n");

    assertThatThrownBy(() -> EmbeddedPostgres.start(folder, ""))
        .isInstanceOf(CannotStart.class)
        .hasMessageContaining("made by PostgreSQL 99");
    assertThat(folder.resolve("cluster").toFile().list()).containsExactly("PG_VERSION");
  }

  @Test
  void aStalePidFileNeverStopsSomebodyElsesServer() throws Exception {
    EmbeddedPostgres.start(folder, Programs.INSTALLED).close();
    Path otherFolder = scratch.resolve("other");
    try (EmbeddedPostgres other = EmbeddedPostgres.start(otherFolder, Programs.INSTALLED)) {
      Files.copy(PidFile.of(otherFolder.resolve("cluster")), PidFile.of(folder.resolve("cluster")));

      EmbeddedPostgres.start(folder, Programs.INSTALLED).close();

      assertThat(ask(other, "select 1")).isEqualTo("1");
    }
  }

  private Programs keepsDataSafely(String setting) throws Exception {
    try (EmbeddedPostgres postgres = EmbeddedPostgres.start(folder, setting)) {
      ask(postgres, "create table kept as select '陳大文' as name");
      assertThat(ask(postgres, "show fsync")).isEqualTo("on");
      assertThat(ask(postgres, "show listen_addresses")).isEqualTo("127.0.0.1");
      assertThat(ask(postgres, "show unix_socket_directories")).isEmpty();
      assertThatThrownBy(
              () -> DriverManager.getConnection(postgres.jdbcUrl(), EmbeddedPostgres.USER, "guess"))
          .hasMessageContaining("password");
      assertThatThrownBy(() -> EmbeddedPostgres.start(folder, setting))
          .hasMessageContaining("already using");
    }
    try (EmbeddedPostgres postgres = EmbeddedPostgres.start(folder, setting)) {
      assertThat(ask(postgres, "select name from kept")).isEqualTo("陳大文");
      return postgres.programs();
    }
  }

  private static String ask(EmbeddedPostgres postgres, String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection(
                postgres.jdbcUrl(), EmbeddedPostgres.USER, postgres.password());
        Statement statement = connection.createStatement()) {
      return statement.execute(sql) && statement.getResultSet().next()
          ? statement.getResultSet().getString(1)
          : "";
    }
  }
}
