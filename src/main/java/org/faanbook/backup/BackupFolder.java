package org.faanbook.backup;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** The folder that backups are taken into. Nodes share it, and take turns by {@link #lock}. */
record BackupFolder(Path path) {
  private static final Duration INTERVAL = Duration.ofDays(1);

  /**
   * A backup dated further ahead than this was taken under a wrong clock, so it does not delay the
   * next.
   */
  private static final Duration MAX_CLOCK_SKEW = Duration.ofHours(1);

  /**
   * A new backup.
   *
   * @param broken why older backups were not thinned out: a club's log is broken in this one
   */
  record Taken(KeptBackup backup, Optional<Message> broken) {}

  /** Waits for the other nodes. The lock lasts until the connection is closed. */
  static void lock(Connection database) throws SQLException {
    try (Statement statement = database.createStatement()) {
      // The keepalives free the lock of a node whose machine has vanished.
      statement.execute(
          "set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5;"
              + " select pg_advisory_lock(hashtext('faanbook'), hashtext('backup'))");
    }
  }

  /** Newest first. */
  List<KeptBackup> list() throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(path)) {
      return files
          .flatMap(
              file ->
                  KeptBackup.named(file.getFileName().toString(), file.toFile().length()).stream())
          .sorted(Comparator.comparing(KeptBackup::takenAt).reversed())
          .toList();
    }
  }

  boolean isOverdue(Instant now) throws IOException {
    return list().stream()
        .map(KeptBackup::takenAt)
        .noneMatch(at -> at.isAfter(now.minus(INTERVAL)) && at.isBefore(now.plus(MAX_CLOCK_SKEW)));
  }

  /**
   * Takes a backup, on a connection that holds the lock. No older backup is deleted until the new
   * one has passed its check, not even to make room for it.
   */
  Taken take(Connection database, Instant now, @Nullable String upgradedFrom)
      throws SQLException, IOException {
    Files.createDirectories(path);
    // A node that was killed while it wrote has left its file behind.
    try (DirectoryStream<Path> leftovers =
        Files.newDirectoryStream(path, "faanbook-*T*Z*.zip.*" + BackupWriter.UNFINISHED)) {
      for (Path leftover : leftovers) {
        Files.deleteIfExists(leftover);
      }
    }
    Instant at = freeSecond(now);
    Path file = path.resolve(KeptBackup.name(at, upgradedFrom));
    BackupCheck check = BackupWriter.write(database, file, copy -> {});
    KeptBackup taken =
        new KeptBackup(file.getFileName().toString(), at, Files.size(file), upgradedFrom);
    if (check.firstBreak().isEmpty()) {
      thinOut(at);
    }
    return new Taken(taken, check.firstBreak());
  }

  private Instant freeSecond(Instant now) throws IOException {
    List<Instant> used = list().stream().map(KeptBackup::takenAt).toList();
    Instant at = now.truncatedTo(ChronoUnit.SECONDS);
    while (used.contains(at)) {
      at = at.plusSeconds(1);
    }
    return at;
  }

  /** Backups that are dated after the new one are left out, so that they cannot displace it. */
  private void thinOut(Instant newest) throws IOException {
    List<KeptBackup> backups =
        list().stream().filter(backup -> !backup.takenAt().isAfter(newest)).toList();
    Set<KeptBackup> kept = Retention.keep(backups, ZoneId.systemDefault());
    for (KeptBackup backup : backups) {
      if (!kept.contains(backup)) {
        // Windows refuses to delete a file that is being downloaded. It goes the next time.
        FileUtils.deleteQuietly(path.resolve(backup.file()).toFile());
      }
    }
  }
}
