package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.ConnectException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.cli.Packaged;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;
import org.faanbook.testing.Api;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every release's database, backup and archive must open whole, and answer as they did. */
class ReleasedDataIT {
  private static final String RELEASES = "org.faanbook.release.Release#all";

  private Path home;
  private Map<String, String> settings;

  @BeforeEach
  void makeHome() throws IOException {
    home = Scratch.folder();
    settings =
        Map.of(
            "FAANBOOK_ADMIN_TOKEN",
            Api.TOKEN,
            "FAANBOOK_DATA_DIR",
            home.resolve("data").toString());
  }

  @AfterEach
  void clearUp() throws IOException {
    Scratch.delete(home);
  }

  @Test
  void theFirstDatabaseOpensAfterAKillMidwayAndIsRebuiltOnceByTwoNodes() throws Exception {
    Release release = Release.all().get(0);
    try (EmbeddedPostgres postgres =
            EmbeddedPostgres.start(home.resolve("external"), Programs.INSTALLED);
        Connection database =
            DriverManager.getConnection(
                postgres.jdbcUrl(), EmbeddedPostgres.USER, postgres.password())) {
      load(release, postgres, database);
      ReleasedRows rows = ReleasedRows.in(database);
      RebuildGate gate = RebuildGate.in(database);

      killAStartMidway(gate, rows, Sql.run(database, "select count(*) from event"));
      assertThat(Sql.run(database, "select count(*) from used_player")).isEqualTo("0");

      try (Packaged one = new Packaged(home, settings);
          Packaged two = new Packaged(home, settings)) {
        gate.awaitHeld(one, two);
        gate.open();
        Api first = one.awaitReady().bearing(Api.TOKEN);
        Api second = two.awaitReady().bearing(Api.TOKEN);

        assertThat(one.output() + two.output()).containsOnlyOnce("another node has done it");
        assertThat(gate.committedRebuilds()).isOne();
        assertThat(Sql.run(database, "select count(*) from used_player")).isNotEqualTo("0");
        rows.assertUnchanged();
        assertInstallationIsWhole(release, first);
        assertAnswersAsItDid(release, second);
        assertItsImportCanBeUndone(second, Sql.run(database, "select club_id from club"));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("laterThanTheFirst")
  void itsDatabaseOpens(Release release) throws Exception {
    try (EmbeddedPostgres postgres =
            EmbeddedPostgres.start(home.resolve("external"), Programs.INSTALLED);
        Connection database =
            DriverManager.getConnection(
                postgres.jdbcUrl(), EmbeddedPostgres.USER, postgres.password())) {
      load(release, postgres, database);
      ReleasedRows rows = ReleasedRows.in(database);
      try (Packaged service = new Packaged(home, settings)) {
        Api api = service.awaitReady().bearing(Api.TOKEN);
        rows.assertUnchanged();
        assertInstallationIsWhole(release, api);
      }
    }
  }

  static List<Release> laterThanTheFirst() throws IOException {
    return Release.all().stream().skip(1).toList();
  }

  private void load(Release release, EmbeddedPostgres postgres, Connection database)
      throws Exception {
    Sql.run(database, new String(release.unzipped("database.sql"), StandardCharsets.UTF_8));
    // The dump empties the search path.
    Sql.run(database, "reset all");
    settings =
        Map.of(
            "FAANBOOK_ADMIN_TOKEN",
            Api.TOKEN,
            "FAANBOOK_DB_URL",
            postgres.jdbcUrl(),
            "FAANBOOK_DB_USER",
            EmbeddedPostgres.USER,
            "FAANBOOK_DB_PASSWORD",
            postgres.password());
  }

  /** Leaves the gate shut. */
  private void killAStartMidway(RebuildGate gate, ReleasedRows rows, String events)
      throws Exception {
    gate.shut();
    try (Packaged doomed = new Packaged(home, settings)) {
      gate.awaitHeld(doomed);
      assertThat(doomed.output()).contains("Updating club 1 of 1, which has " + events + " events");
      assertThatThrownBy(() -> new Api(doomed.port(), Map.of()).get("clubs"))
          .hasRootCauseInstanceOf(ConnectException.class);
      rows.assertUnchanged();
      doomed.kill();
    }
    // PostgreSQL notices that the client has gone only when the waiting statement ends.
    gate.open();
    gate.shut();
    assertThat(gate.committedRebuilds()).isZero();
    rows.assertUnchanged();
  }

  /** The import that stands is one hand, in which Mei took 32 points from José. */
  private static void assertItsImportCanBeUndone(Api api, String club) {
    Map<String, BigDecimal> expected = pointsByName(api, club);
    expected.merge("Mei", new BigDecimal(-32), BigDecimal::add);
    expected.merge("José", new BigDecimal(32), BigDecimal::add);
    JsonNode standing =
        api.get("clubs/" + club + "/imports")
            .ok()
            .get("imports")
            .valueStream()
            .filter(sheet -> !sheet.get("undone").asBoolean())
            .findFirst()
            .orElseThrow();

    api.post("imports/" + standing.get("id").asText() + "/undo", "{}").ok();

    assertThat(pointsByName(api, club)).isEqualTo(expected);
    assertThat(api.get("admin/verify").ok().get("findings")).isEmpty();
  }

  private static Map<String, BigDecimal> pointsByName(Api api, String club) {
    return api.get("clubs/" + club + "/standings")
        .ok()
        .get("rows")
        .valueStream()
        .collect(
            Collectors.toMap(
                row -> row.get("name").asText(),
                row -> row.get("points").decimalValue(),
                BigDecimal::add));
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void itsBackupRestores(Release release) throws Exception {
    run(release, "restore", "installation.backup");
    try (Packaged service = new Packaged(home, settings)) {
      assertInstallationIsWhole(release, service.awaitReady().bearing(Api.TOKEN));
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void itsArchiveVerifiesAndRestores(Release release) throws Exception {
    run(release, "verify", "club.archive");
    try (Packaged service = new Packaged(home, settings)) {
      Api api = service.awaitReady().bearing(Api.TOKEN);
      api.with("Content-Type", "application/octet-stream")
          .send("POST", "archives", Files.readAllBytes(release.archive()))
          .created();
      assertAnswersAsItDid(release, api);
    }
  }

  private void run(Release release, String command, String file) throws Exception {
    try (Packaged run =
        new Packaged(
            home, settings, command, release.folder().resolve(file).toAbsolutePath().toString())) {
      int exit = run.awaitExit();
      assertThat(exit).as(run.output()).isZero();
    }
  }

  private void assertInstallationIsWhole(Release release, Api api) throws IOException {
    assertAnswersAsItDid(release, api);
    new Visitor(api.port())
        .submit("/sign-in", "name", Release.ORGANISER, "password", Visitor.PASSWORD)
        .expect(303);
    Path member = release.folder().resolve(Release.MEMBER_TOKEN);
    if (Files.exists(member)) {
      api.bearing(Files.readString(member).strip()).get("me").ok();
    }
  }

  private void assertAnswersAsItDid(Release release, Api api) throws IOException {
    assertThat(api.get("admin/verify").ok().get("findings")).isEmpty();
    JsonNode answers = Release.JSON.readTree(release.unzipped("answers.json"));
    assertThat(answers.size()).isGreaterThan(50);
    answers
        .properties()
        .forEach(
            answer ->
                assertHolds(answer.getKey(), api.get(answer.getKey()).ok(), answer.getValue()));
  }

  /** A later build may add fields, and nothing else. */
  private static void assertHolds(String at, JsonNode now, JsonNode then) {
    if (then.isObject()) {
      then.properties()
          .forEach(
              field ->
                  assertHolds(
                      at + " " + field.getKey(), now.path(field.getKey()), field.getValue()));
    } else if (then.isArray()) {
      assertThat(now.size()).as(at).isEqualTo(then.size());
      IntStream.range(0, then.size())
          .forEach(index -> assertHolds(at + " " + index, now.get(index), then.get(index)));
    } else {
      assertThat(now).as(at).isEqualTo(then);
    }
  }
}
