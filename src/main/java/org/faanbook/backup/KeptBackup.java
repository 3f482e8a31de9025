package org.faanbook.backup;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A backup in the backup folder. Its name holds its time, which copying the folder does not change.
 *
 * @param upgradedFrom for a backup taken before an upgrade, the last migration that it holds
 */
public record KeptBackup(String file, Instant takenAt, long bytes, @Nullable String upgradedFrom) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmssX").withZone(ZoneOffset.UTC);
  private static final Pattern NAME =
      Pattern.compile("faanbook-([0-9-]{10}T[0-9]{6}Z)(?:-before-upgrade-from-v([0-9]+))?\\.zip");

  static String name(Instant takenAt, @Nullable String upgradedFrom) {
    String reason = upgradedFrom == null ? "" : "-before-upgrade-from-v" + upgradedFrom;
    return "faanbook-" + TIME.format(takenAt) + reason + ".zip";
  }

  /**
   * Returns nothing for a file that Faanbook did not name, which it therefore never lists or
   * deletes.
   */
  static Optional<KeptBackup> named(String file, long bytes) {
    Matcher name = NAME.matcher(file);
    try {
      return name.matches()
          ? Optional.of(
              new KeptBackup(file, TIME.parse(name.group(1), Instant::from), bytes, name.group(2)))
          : Optional.empty();
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }
}
