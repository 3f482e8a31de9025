package org.faanbook.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Api;
import org.faanbook.testing.Scratch;

/** The built package on a new embedded PostgreSQL, with the JVM flags of the faanbook script. */
final class Rig implements AutoCloseable {
  static final String RULES = "{'base': 'hkma', 'minimum': 0}";

  final Path home = Scratch.folder();
  private Packaged service;

  /** JAVA_OPTS is passed on, which is the way to attach a profiler. */
  Rig() throws Exception {
    this(Map.of());
  }

  /** Runs the package of another built checkout, such as one of an earlier release. */
  static Rig of(String project) throws Exception {
    return new Rig(Map.of("PROJECT", project));
  }

  private Rig(Map<String, String> more) throws Exception {
    Map<String, String> settings = new HashMap<>(more);
    settings.put("FAANBOOK_ADMIN_TOKEN", Api.TOKEN);
    settings.put("JAVA_OPTS", System.getenv().getOrDefault("JAVA_OPTS", ""));
    service = new Packaged(home, settings);
    service.awaitGreeting();
  }

  static void say(String format, Object... figures) {
    System.out.printf(Locale.ROOT, format + "%n", figures);
  }

  Packaged service() {
    return service;
  }

  Wire anyone(String... headers) throws IOException {
    return new Wire(service.port(), headers);
  }

  Wire bearing(String token) throws IOException {
    return anyone("Authorization: Bearer " + token);
  }

  Wire administrator() throws IOException {
    return bearing(Api.TOKEN);
  }

  void sql(String... statements) throws Exception {
    try (Connection database = service.database();
        Statement sql = database.createStatement()) {
      for (String statement : statements) {
        sql.execute(statement);
      }
    }
  }

  /** The most that the JVM has held in memory. Only Linux tells. */
  String peakMemory() throws IOException {
    Path status = Path.of("/proc/" + service.process.pid() + "/status");
    return !Files.exists(status)
        ? "unknown"
        : Files.readAllLines(status).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB")
            .findFirst()
            .orElseThrow();
  }

  /**
   * Returns the seconds from the new process's start until it is ready, PostgreSQL's start
   * included.
   */
  double restart() throws Exception {
    service.close();
    long start = System.nanoTime();
    service = service.again();
    service.awaitGreeting();
    try (Wire wire = anyone()) {
      wire.drain("/q/health/ready");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  @Override
  public void close() throws Exception {
    service.close();
    service
        .output()
        .lines()
        .filter(line -> line.contains("ERROR"))
        .limit(5)
        .forEach(System.out::println);
    Scratch.delete(home);
  }
}
