package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.cli.Packaged;
import org.faanbook.http.MetricLabels;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.testing.Api;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.Night;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Freezes this build's stored formats and API as a new release. It needs {@code pg_dump}: {@code
 * ./mvnw verify -Dit.test=FreezeIT -Dfreeze=0.2.0}.
 */
@EnabledIfSystemProperty(named = "freeze", matches = "[0-9.]+")
class FreezeIT {
  private final ObjectNode answers = Release.JSON.createObjectNode();
  private Api api;

  @Test
  void freeze() throws Exception {
    Release release =
        new Release(
            Files.createDirectory(
                Files.createDirectories(Release.ALL).resolve(System.getProperty("freeze"))));
    Path home = Scratch.folder();
    Map<String, String> settings =
        Map.of(
            "FAANBOOK_ADMIN_TOKEN",
            Api.TOKEN,
            "FAANBOOK_DATA_DIR",
            home.resolve("data").toString());
    try (Packaged service = new Packaged(home, settings, "--demo")) {
      api = service.awaitReady().bearing(Api.TOKEN);
      String club = api.get("clubs").ok().at("/clubs/0/id").asText();
      String invitation =
          api.post("clubs/" + club + "/invitations", "{'role': 'owner'}")
              .created()
              .get("url")
              .asText();
      Visitor owner = new Visitor(service.port());
      owner
          .submit(
              Visitor.pathOf(invitation), "name", Release.ORGANISER, "password", Visitor.PASSWORD)
          .expect(303);
      new EverythingOnce(owner.api(), club).happen();

      Set<String> types =
          new Night(api, club, "", "", List.of())
              .events().stream()
                  .map(event -> event.get("type").asText())
                  .collect(Collectors.toSet());
      assertThat(types)
          .as("a release's fixture has every kind of event")
          .containsAll(
              Fixtures.lines("stored-events").stream().map(line -> line.split(" ")[0]).toList());
      String player = api.get("clubs/" + club + "/standings").ok().at("/rows/0/player").asText();
      Files.writeString(
          release.folder().resolve(Release.MEMBER_TOKEN),
          api.post("players/" + player + "/member-links", "").created().get("token").asText()
              + "\n");
      readEverything(club);
      release.zip("answers.json", Release.JSON.writeValueAsBytes(answers));
      Files.writeString(
          release.folder().resolve("openapi.json"), api.get("/q/openapi?format=json").ok() + "\n");
      Files.write(
          release.folder().resolve("club.archive"),
          api.get("clubs/" + club + "/archive").expect(200).response().asByteArray());
      JavaApi.freeze(release);
      Files.write(release.folder().resolve("metric-labels.txt"), MetricLabels.all());
      release.zip("database.sql", dump(service.data()));
      try (Packaged backup =
          new Packaged(
              home,
              settings,
              "backup",
              release.folder().resolve("installation.backup").toAbsolutePath().toString())) {
        assertThat(backup.awaitExit()).isZero();
      }
    } finally {
      Scratch.delete(home);
    }
  }

  /** Not the suggested settlement: it is not stored, and any plan that is as short is as right. */
  private void readEverything(String club) {
    Stream.of(
            "",
            "/standings",
            "/balances",
            "/rules",
            "/seasons",
            "/entries",
            "/transfers",
            "/imports",
            "/disputes",
            "/side-buttons",
            "/events")
        .forEach(part -> keep("clubs/" + club + part));
    keep("clubs/" + club + "/statements")
        .get("statements")
        .forEach(statement -> keep("statements/" + statement.get("id").asText()));
    keep("clubs/" + club + "/players")
        .get("players")
        .forEach(player -> keep("players/" + player.get("id").asText() + "/record"));
    for (JsonNode competition : keep("clubs/" + club + "/competitions").get("competitions")) {
      String path = "competitions/" + competition.get("id").asText();
      keep(path + "/standings");
      keep(path + "/sign-ups");
      keep(path + "/games").get("games").forEach(game -> keep("games/" + game.get("id").asText()));
      if (competition.get("kind").asText().equals("tournament")) {
        Stream.of("/tournament", "/entrants", "/rounds", "/rulings")
            .forEach(part -> keep(path + part));
      }
    }
  }

  private JsonNode keep(String path) {
    answers.set(path, api.get(path).ok());
    return answers.get(path);
  }

  /** As plain statements, which any later PostgreSQL can run. */
  private static byte[] dump(Path data) throws IOException, InterruptedException {
    ProcessBuilder dump =
        new ProcessBuilder(
            "pg_dump",
            "--inserts",
            "--no-owner",
            "--encoding=UTF8",
            "--username",
            EmbeddedPostgres.USER,
            EmbeddedPostgres.runningIn(data)
                .orElseThrow()
                .replaceFirst("^jdbc:", "")
                .replaceFirst("\\?.*", ""));
    dump.environment().put("PGPASSWORD", EmbeddedPostgres.passwordOf(data));
    Process process = dump.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String sql = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).isZero();
    return sql.replaceAll("(?m)^(\\\\(un)?restrict .*|--.*|SET transaction_timeout.*)\n", "")
        .getBytes(StandardCharsets.UTF_8);
  }
}
