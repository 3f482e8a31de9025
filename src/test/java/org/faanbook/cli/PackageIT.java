package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Scratch;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageIT {
  @TempDir(factory = Scratch.class)
  private Path home;

  @Test
  void theDemoServesANightThatSurvivesAKillAndARestart() throws Exception {
    Night night;
    String demoClub;
    String firstToken;
    try (Packaged first = new Packaged(home, Map.of("FAANBOOK_POSTGRES", ""), "--demo")) {
      Api anyone = first.awaitReady();
      firstToken = first.printed("Demo token");
      demoClub = URI.create(first.printed("Demo club")).getPath();
      night =
          Night.start(
              anyone.bearing(firstToken),
              "'rules': 'hkma', 'stake': '0.25'",
              "link",
              "Mei",
              "José",
              "陳大文",
              "Peter");
      night.as(night.api().keyed("first-hand")).play(Night.win('B', 'C', 4));

      try (Packaged intruder = new Packaged(home, Map.of(), "--demo")) {
        assertThat(intruder.awaitExit()).isEqualTo(1);
        assertThat(intruder.output()).contains("Another Faanbook is already using");
      }
      night.play(Night.win('A', 'D', 3));
      first.process.destroyForcibly();
    }

    try (Packaged second = new Packaged(home, Map.of(), "--demo")) {
      Api anyone = second.awaitReady();
      night
          .as(anyone.bearing(firstToken))
          .log(Night.win('A', 'D', 3))
          .refused(401, "unauthenticated");
      night = night.as(anyone.bearing(second.printed("Demo token")));
      night.as(night.api().keyed("first-hand")).play(Night.win('B', 'C', 4));

      assertThat(night.balances()).isEqualTo("8.00 16.00 -16.00 -8.00");
      assertThat(anyone.get("clubs").ok().get("clubs"))
          .as("the demo club is not made twice")
          .hasSize(1);
      assertThat(crawl(anyone, demoClub)).isGreaterThan(300);
      JsonNode verdict = night.api().get("admin/verify").ok();
      assertThat(verdict.get("ok").asBoolean()).isTrue();
      assertThat(verdict.get("repriced")).isEmpty();
    }
    assertThat(home.resolve(".faanbook/demo/cluster/PG_VERSION")).exists();
    assertThat(home.resolve(".faanbook/demo/cluster/postmaster.pid"))
        .as("a clean stop takes the database with it")
        .doesNotExist();
  }

  @Test
  void anExternalDatabaseReplacesTheEmbeddedOne() throws Exception {
    String password = "pa$$ ${word} \\$x,y";
    String token = "to$$ken${x}";
    EmbeddedPostgres external =
        EmbeddedPostgres.start(home.resolve("external"), Programs.INSTALLED);
    try (external;
        Connection connection =
            DriverManager.getConnection(
                external.jdbcUrl(), EmbeddedPostgres.USER, external.password());
        Statement sql = connection.createStatement()) {
      sql.execute("create role treasurer login password '" + password + "'");
      sql.execute("create database books owner treasurer");
      Map<String, String> settings =
          Map.of(
              "FAANBOOK_DB_URL",
              external.jdbcUrl().replaceAll("postgres$", "books"),
              "FAANBOOK_DB_USER",
              "treasurer",
              "FAANBOOK_DB_PASSWORD",
              password,
              "FAANBOOK_ADMIN_TOKEN",
              token);

      try (Packaged service = new Packaged(home, settings)) {
        Night night =
            Night.start(
                service.awaitReady().bearing(token),
                "'rules': 'hkma'",
                "link",
                "Mei",
                "José",
                "陳大文",
                "Peter");
        night.play(Night.win('A', 'B', 3));
        assertThat(night.standings()).isEqualTo("32 -32 0 0");
        assertThat(home.resolve(".faanbook")).doesNotExist();

        sql.execute("alter database books allow_connections false");
        sql.execute(
            "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = 'books'");
        Reply away = night.log(Night.win('A', 'B', 3));
        away.refused(503, "unavailable");
        assertThat(away.response().header("Retry-After")).isNotBlank();
        assertThat(service.output()).doesNotContain(password, token);
      }
    }
  }

  @Test
  void scoreAnswersEachLineWithoutADatabaseInAnyLocale() throws Exception {
    try (Packaged score = new Packaged(home, Map.of("LC_ALL", "C"), "score")) {
      try (OutputStream input = score.process.getOutputStream()) {
        String win =
            "{'rules': 'hkma', 'roundWind': 'east', 'winner': 'south', 'discarder': 'west', 'hand': {'concealed': '一二三四五六七八九萬東',"
                + " 'melds': [{'kind': 'pung', 'tiles': '中中中'}], 'winningTile': '🀀'}}";
        input.write(
            String.join("\r\n", "\uFEFF" + win, "nonsense", "x".repeat(100_000), win)
                .replace('\'', '"')
                .getBytes(UTF_8));
      }

      assertThat(score.awaitExit()).isZero();
      assertThat(score.output().lines())
          .satisfiesExactly(
              line -> assertThat(line).contains("\"faan\":4", "混一色", "\"south\":64"),
              line -> assertThat(line).contains("\"code\":\"unreadable\""),
              line -> assertThat(line).contains("\"code\":\"too-large\""),
              line -> assertThat(line).contains("\"faan\":4"));
    }
    assertThat(home.resolve(".faanbook")).doesNotExist();
  }

  /** Opens every page that can be reached from one, and counts them. */
  private static int crawl(Api api, String start) {
    Set<String> seen = new HashSet<>(List.of(start));
    Deque<String> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      Document page = api.get(waiting.pop()).page();
      // Links to the members' pages are marked nofollow, and send a visitor to sign in.
      page
          .select("main a[href^=/]:not([rel=nofollow]), nav a[href^=/]:not(#my-page)")
          .eachAttr("href")
          .stream()
          .filter(link -> seen.add(pageOf(link)))
          .forEach(waiting::add);
    }
    return seen.size();
  }

  /** Every page links to itself in English, and to the one sign-in page with a way back. */
  private static String pageOf(String link) {
    return link.replaceFirst("[?&]lang=en$", "").replaceFirst("^/sign-in\\?next=[^&]*", "/sign-in");
  }
}
