package org.faanbook.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RetentionTest {
  private static final Instant NOW = Instant.parse("2026-03-20T12:00:00Z");

  @Test
  void twoYearsOfDailyBackupsThinOutToDaysWeeksAndMonths() {
    List<KeptBackup> kept = new ArrayList<>();
    for (int daysAgo = 730; daysAgo >= 0; daysAgo--) {
      kept.add(0, backup(Duration.ofDays(daysAgo), null));
      kept.retainAll(Retention.keep(kept, ZoneOffset.UTC));
    }

    // 20 March is a Friday: seven days, the Sundays that end four weeks, and eleven months' ends.
    assertThat(kept)
        .map(backup -> backup.takenAt().toString().substring(5, 10))
        .containsExactly(
            "03-20", "03-19", "03-18", "03-17", "03-16", "03-15", "03-14", "03-08", "03-01",
            "02-28", "02-22", "01-31", "12-31", "11-30", "10-31", "09-30", "08-31", "07-31",
            "06-30", "05-31", "04-30");
  }

  @Test
  void aLongPauseCostsNoBackup() {
    List<KeptBackup> backups =
        Stream.of(0, 800, 801, 802, 803, 804, 805)
            .map(days -> backup(Duration.ofDays(days), null))
            .toList();

    assertThat(Retention.keep(backups, ZoneOffset.UTC))
        .containsExactlyInAnyOrderElementsOf(backups);
  }

  @Test
  void manyBackupsInADayDisplaceNeitherYesterdaysNorThatBeforeAnUpgrade() {
    List<KeptBackup> backups = new ArrayList<>();
    IntStream.range(0, 50)
        .forEach(minutes -> backups.add(backup(Duration.ofMinutes(minutes), "10")));
    List<KeptBackup> precious =
        List.of(backup(Duration.ofHours(1), "7"), backup(Duration.ofDays(1), null));
    backups.addAll(precious);

    assertThat(Retention.keep(backups, ZoneOffset.UTC))
        .hasSize(7)
        .containsAll(backups.subList(0, 5))
        .containsAll(precious);
  }

  private static KeptBackup backup(Duration age, String upgradedFrom) {
    return KeptBackup.named(KeptBackup.name(NOW.minus(age), upgradedFrom), 1).orElseThrow();
  }
}
