package org.faanbook.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.faanbook.cli.Packaged;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Upgrading each release's database takes a backup first, and that backup is the way back. */
@ParameterizedClass
@MethodSource("olderThanTheLastMigration")
class UpgradeIT {
  private final Release release;
  private Path home;

  UpgradeIT(Release release) {
    this.release = release;
  }

  /** The newest release has nothing to migrate until a later build adds a migration. */
  static List<Release> olderThanTheLastMigration() throws IOException {
    int last =
        Stream.of(new File("migrations").list())
            .mapToInt(name -> Integer.parseInt(name.replaceFirst("V([0-9]+)__.*", "$1")))
            .max()
            .orElseThrow();
    List<Release> older = new ArrayList<>();
    for (Release each : Release.all()) {
      if (shape(each.folder().resolve("installation.backup")).get("schema").asInt() < last) {
        older.add(each);
      }
    }
    return older;
  }

  @BeforeEach
  void makeHome() throws IOException {
    home = Scratch.folder();
  }

  @AfterEach
  void clearUp() throws IOException {
    Scratch.delete(home);
  }

  @Test
  void twoNodesTakeOneBackupWhichRestoresTheDatabaseAsItWas() throws Exception {
    try (EmbeddedPostgres postgres =
            EmbeddedPostgres.start(home.resolve("external"), Programs.INSTALLED);
        Connection database = connect(postgres, "postgres")) {
      Sql.run(database, new String(release.unzipped("database.sql"), UTF_8));
      // The dump empties the search path.
      Sql.run(database, "reset all");
      Map<String, String> before = contents(database);
      Path folder = home.resolve("backups");
      Map<String, String> settings = settings(postgres, "postgres");

      Files.createFile(folder);
      try (Packaged refused = new Packaged(home, settings)) {
        assertThat(refused.awaitExit()).isOne();
        assertThat(refused.output()).contains("the data has not been changed", "is not a folder");
      }
      assertThat(contents(database)).isEqualTo(before);
      Files.delete(folder);

      Path backup;
      try (Packaged one = new Packaged(home, settings);
          Packaged two = new Packaged(home, settings)) {
        one.awaitReady();
        two.awaitReady();
        assertThat(one.output() + two.output()).containsOnlyOnce("To go back, restore");
        backup =
            Path.of(
                (one.output().contains("To go back") ? one : two).printed("To go back, restore"));
      }
      assertThat(folder.toFile().list()).containsExactly(backup.getFileName().toString());
      assertThat(contents(database)).isNotEqualTo(before);
      assertThat(shape(backup))
          .as("what the release can read")
          .isEqualTo(shape(release.folder().resolve("installation.backup")));

      assertThat(run(settings, "verify", backup)).contains("The backup is whole");
      Sql.run(database, "create database earlier");
      run(settings(postgres, "earlier"), "restore", backup);
      try (Connection earlier = connect(postgres, "earlier")) {
        assertThat(contents(earlier)).isEqualTo(before);
      }
    }
  }

  private Map<String, String> settings(EmbeddedPostgres postgres, String database) {
    return Map.of(
        "FAANBOOK_BACKUP_DIR", home.resolve("backups").toString(),
        "FAANBOOK_DB_URL", url(postgres, database),
        "FAANBOOK_DB_USER", EmbeddedPostgres.USER,
        "FAANBOOK_DB_PASSWORD", postgres.password(),
        "LC_ALL", "C");
  }

  private String run(Map<String, String> settings, String command, Path file) throws Exception {
    try (Packaged run = new Packaged(home, settings, command, file.toString())) {
      int exit = run.awaitExit();
      assertThat(exit).as(run.output()).isZero();
      return run.output();
    }
  }

  private static String url(EmbeddedPostgres postgres, String database) {
    return postgres.jdbcUrl().replaceFirst("postgres$", database);
  }

  private static Connection connect(EmbeddedPostgres postgres, String database)
      throws SQLException {
    return DriverManager.getConnection(
        url(postgres, database), EmbeddedPostgres.USER, postgres.password());
  }

  /** A digest of each table, and the migrations that have run. */
  private static Map<String, String> contents(Connection database) throws SQLException {
    Map<String, String> contents = new TreeMap<>();
    for (String table :
        Sql.run(
                database,
                "select string_agg(tablename, ' ') from pg_tables where schemaname = 'public'")
            .split(" ")) {
      String row = table.equals("flyway_schema_history") ? "version" : "t::text";
      contents.put(
          table,
          Sql.run(
              database,
              "select count(*) || ' ' || coalesce(sum(hashtext(%s)), 0) from %s t"
                  .formatted(row, table)));
    }
    return contents;
  }

  /** A backup's manifest, without the parts that depend on its rows and its time. */
  private static JsonNode shape(Path backup) throws IOException {
    try (ZipFile zip = new ZipFile(backup.toFile())) {
      ObjectNode manifest =
          (ObjectNode)
              Release.JSON.readTree(zip.getInputStream(zip.getEntry("faanbook-backup.json")));
      manifest
          .get("tables")
          .forEach(table -> ((ObjectNode) table).remove(List.of("rows", "sha256")));
      return manifest.without("madeAt");
    }
  }
}
