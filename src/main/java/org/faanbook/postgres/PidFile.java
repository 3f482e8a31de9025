package org.faanbook.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Reads {@code postmaster.pid}, in which PostgreSQL describes the server that last ran on a cluster
 * (its data directory).
 */
final class PidFile {
  private static final int START_TIME_LINE = 2;
  private static final int PORT_LINE = 3;
  private static final Duration START_TIME_TOLERANCE = Duration.ofSeconds(5);

  private PidFile() {}

  static Path of(Path cluster) {
    return cluster.resolve("postmaster.pid");
  }

  /**
   * Returns whether this cluster's own server is still running. The pid alone does not prove it:
   * after a reboot it may belong to any program, and in a copied folder to the original's server.
   * Faanbook must never stop either of those.
   */
  static boolean serverLives(Path cluster) throws IOException {
    if (!Files.exists(of(cluster))) {
      return false;
    }
    List<String> lines = Files.readAllLines(of(cluster), StandardCharsets.ISO_8859_1);
    if (lines.size() <= START_TIME_LINE
        || !(lines.get(0) + " " + lines.get(START_TIME_LINE)).matches("\\d{1,10} \\d{1,12}")) {
      return false;
    }
    Instant started = Instant.ofEpochSecond(Long.parseLong(lines.get(START_TIME_LINE)));
    return ProcessHandle.of(Long.parseLong(lines.get(0)))
        .map(ProcessHandle::info)
        .filter(process -> process.command().orElse("").contains("postgres"))
        .filter(process -> serves(process, cluster, started))
        .isPresent();
  }

  static int port(Path cluster) throws IOException {
    return Integer.parseInt(
        Files.readAllLines(of(cluster), StandardCharsets.ISO_8859_1).get(PORT_LINE).strip());
  }

  private static boolean serves(ProcessHandle.Info process, Path cluster, Instant started) {
    // Windows does not report a process's arguments, so there the start time is compared instead.
    return process
        .arguments()
        .map(arguments -> List.of(arguments).contains(cluster.toString()))
        .orElseGet(
            () ->
                process
                    .startInstant()
                    .filter(
                        at ->
                            Duration.between(at, started).abs().compareTo(START_TIME_TOLERANCE) < 0)
                    .isPresent());
  }
}
