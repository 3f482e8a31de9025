package org.faanbook.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** The result of checking a backup whose files are intact, which needs no database. */
public record BackupCheck(Instant madeAt, List<ClubLog> clubs) {
  /**
   * One club's log, as far as its hash chain holds.
   *
   * @param broken the first event that is missing or altered, or null if the log is whole
   */
  public record ClubLog(String name, long events, String fingerprint, @Nullable Message broken) {}

  /** Refuses a file that is cut off or damaged. A broken log in an intact file is reported. */
  public static BackupCheck of(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      Backup backup = new Backup(zip);
      backup.requireChecksums();
      return new BackupCheck(backup.madeAt(), logsOf(backup));
    } catch (ZipException
        | EOFException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | DateTimeException damaged) {
      throw Fault.BAD_ARCHIVE.because("backups.damaged");
    }
  }

  /** Whether a file starts as a backup does. A club's archive starts with a brace. */
  public static boolean looksLikeBackup(Path file) throws IOException {
    try (InputStream input = Files.newInputStream(file)) {
      return Arrays.equals(input.readNBytes(2), "PK".getBytes(UTF_8));
    }
  }

  /** Names the first club whose log is broken, and says where. */
  public Optional<Message> firstBreak() {
    return clubs.stream()
        .filter(club -> club.broken() != null)
        .findFirst()
        .map(club -> Message.of("backups.broken-log", club.name(), requireNonNull(club.broken())));
  }

  private static List<ClubLog> logsOf(Backup backup) throws IOException {
    Map<UUID, Walk> walks = new TreeMap<>();
    try (CopyRows heads = backup.rows("log_head")) {
      while (heads.next()) {
        Walk walk = walks.computeIfAbsent(heads.id("club_id"), Walk::new);
        walk.headSeq = heads.number("seq");
        walk.headHash = heads.text("hash");
      }
    }
    try (CopyRows clubs = backup.rows("club")) {
      while (clubs.next()) {
        walks.computeIfAbsent(clubs.id("club_id"), Walk::new).name = clubs.text("name");
      }
    }
    try (CopyRows events = backup.rows("event")) {
      while (events.next()) {
        walks.computeIfAbsent(events.id("club_id"), Walk::new).take(event(events));
      }
    }
    return walks.values().stream().map(Walk::result).toList();
  }

  private static LoggedEvent event(CopyRows row) {
    LoggedEvent logged = new LoggedEvent();
    logged.clubId = row.id("club_id");
    logged.seq = row.number("seq");
    logged.type = row.text("type");
    logged.version = (int) row.number("version");
    logged.gameId = row.isNull("game_id") ? null : row.id("game_id");
    logged.recordedAt = row.time("recorded_at");
    logged.recordedBy = row.text("recorded_by");
    logged.body = row.text("body");
    logged.hash = row.text("hash");
    return logged;
  }

  /** Follows one club's chain. */
  private static final class Walk {
    /**
     * The backups of 0.1.0 hold events in the order of the disk, so one may come before its turn.
     */
    private final Map<Long, LoggedEvent> early = new HashMap<>();

    private String name;
    private long headSeq;
    private String headHash = "";
    private long seq;
    private String hash = LogHead.BEFORE_FIRST_EVENT;
    private boolean altered;

    Walk(UUID club) {
      name = club.toString();
    }

    void take(LoggedEvent logged) {
      if (!altered) {
        early.put(logged.seq, logged);
      }
      for (LoggedEvent next = early.remove(seq + 1); next != null; next = early.remove(seq + 1)) {
        if (next.hash.equals(next.hashAfter(hash))) {
          seq++;
          hash = next.hash;
        } else {
          altered = true;
        }
      }
    }

    ClubLog result() {
      return new ClubLog(name.replaceAll("\\p{Cc}", " "), seq, hash, firstBreak());
    }

    private @Nullable Message firstBreak() {
      if (altered) {
        return Message.of("log.altered", seq + 1);
      }
      if (!early.isEmpty() || headSeq > seq) {
        return Message.of("log.missing", seq + 1);
      }
      return headSeq == seq && headHash.equals(hash) ? null : Message.of("log.head-differs", seq);
    }
  }
}
