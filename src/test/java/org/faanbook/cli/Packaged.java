package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;
import org.faanbook.testing.Api;

/**
 * The built package, run as a user runs it: a process of its own, in a folder outside the project.
 */
public final class Packaged implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 180;
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  public final Process process;
  private final Path home;
  private final Map<String, String> settings = new HashMap<>();
  private final String[] arguments;
  private final Path output;

  /**
   * Of the settings, JAVA_OPTS means what it does to the faanbook script, and PROJECT names another
   * built checkout to run.
   */
  public Packaged(Path home, Map<String, String> given, String... arguments) throws IOException {
    this.home = home;
    this.arguments = arguments;
    try (ServerSocket free = new ServerSocket(0)) {
      settings.put("QUARKUS_HTTP_PORT", "" + free.getLocalPort());
    }
    settings.put("QUARKUS_HTTP_HOST", "127.0.0.1");
    settings.put("HOME", home.toString());
    // The first release takes the installed PostgreSQL by itself, and does not know this value.
    if (!given.containsKey("PROJECT")) {
      settings.put("FAANBOOK_POSTGRES", Programs.INSTALLED);
    }
    settings.putAll(given);
    output = Files.createTempFile(home, "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command())
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("FAANBOOK_.*|JAVA_TOOL_OPTIONS"));
    if (script(project()).contains("MALLOC_ARENA_MAX")) {
      builder.environment().put("MALLOC_ARENA_MAX", "1");
    }
    builder.environment().putAll(settings);
    process = builder.start();
  }

  /** Those with which the faanbook script starts the JVM. */
  public static String scriptFlags() throws IOException {
    return flagsIn(script(Path.of("")));
  }

  private static String flagsIn(String script) {
    return script.replaceFirst("(?s).*\nflags=\"([^\"]*)\".*", "$1");
  }

  private static String script(Path project) throws IOException {
    return Files.readString(project.resolve("faanbook"));
  }

  private Path project() {
    return Path.of(settings.getOrDefault("PROJECT", "")).toAbsolutePath();
  }

  private List<String> command() throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    String flags =
        flagsIn(script(project())) + " " + settings.getOrDefault("JAVA_OPTS", QUICK_START);
    Collections.addAll(command, flags.split(" +"));
    Collections.addAll(
        command, "-jar", project().resolve("target/quarkus-app/quarkus-run.jar").toString());
    Collections.addAll(command, arguments);
    return command;
  }

  /** Another start, with the same settings and port. */
  public Packaged again() throws IOException {
    return new Packaged(home, settings, arguments);
  }

  public int port() {
    return Integer.parseInt(settings.get("QUARKUS_HTTP_PORT"));
  }

  public Api awaitReady() throws IOException, InterruptedException {
    awaitGreeting();
    Api api = new Api(port(), Map.of());
    api.get("/q/health/ready").ok();
    return api;
  }

  /** Also returns if the process ends. */
  public void awaitOutput(String text) throws IOException, InterruptedException {
    for (int tenths = 0;
        tenths < PATIENCE_SECONDS * 10 && process.isAlive() && !output().contains(text);
        tenths++) {
      Thread.sleep(100);
    }
  }

  public void awaitGreeting() throws IOException, InterruptedException {
    awaitOutput("is ready");
    assertThat(output())
        .contains(
            "Faanbook is ready at "
                + settings.getOrDefault("FAANBOOK_PUBLIC_URL", "http://127.0.0.1:" + port()));
  }

  public int awaitExit() throws InterruptedException {
    assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
    return process.exitValue();
  }

  /** As {@code kill -9} does. */
  public void kill() throws InterruptedException {
    process.destroyForcibly();
    awaitExit();
  }

  public String output() throws IOException {
    return new String(Files.readAllBytes(output), UTF_8);
  }

  public String printed(String label) throws IOException {
    Matcher line = Pattern.compile(label + ": +(\\S+)").matcher(output());
    assertThat(line.find()).as(output()).isTrue();
    return line.group(1);
  }

  /** The embedded PostgreSQL's first process. */
  public ProcessHandle postmaster() throws IOException {
    String pid = Files.readAllLines(data().resolve("cluster/postmaster.pid")).get(0);
    return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
  }

  /** A connection to the embedded PostgreSQL, behind the service's back. */
  public Connection database() throws IOException, SQLException {
    return DriverManager.getConnection(
        EmbeddedPostgres.runningIn(data()).orElseThrow(),
        EmbeddedPostgres.USER,
        EmbeddedPostgres.passwordOf(data()));
  }

  public Path data() {
    return Path.of(
        settings.getOrDefault("FAANBOOK_DATA_DIR", home.resolve(".faanbook/data").toString()));
  }

  @Override
  public void close() throws InterruptedException {
    process.destroy();
    awaitExit();
  }
}
