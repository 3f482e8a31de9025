package org.faanbook.backup;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Decides which backups to keep. Only the days, weeks and months that have a backup are counted, so
 * a laptop that was shut for a year loses none by it.
 */
final class Retention {
  private static final int LATEST = 5;
  private static final int DAYS = 7;
  private static final int WEEKS = 5;
  private static final int MONTHS = 12;
  private static final int UPGRADES = 5;

  private Retention() {}

  static Set<KeptBackup> keep(List<KeptBackup> newestFirst, ZoneId zone) {
    Function<KeptBackup, LocalDate> day = backup -> LocalDate.ofInstant(backup.takenAt(), zone);
    Set<KeptBackup> kept = new HashSet<>(newestOfEach(newestFirst, KeptBackup::file, LATEST));
    kept.addAll(newestOfEach(newestFirst, day, DAYS));
    kept.addAll(newestOfEach(newestFirst, day.andThen(date -> date.with(DayOfWeek.MONDAY)), WEEKS));
    kept.addAll(newestOfEach(newestFirst, day.andThen(YearMonth::from), MONTHS));
    // An upgrade that fails at every start takes many backups, which must count as one.
    List<KeptBackup> upgrades =
        newestFirst.stream().filter(backup -> backup.upgradedFrom() != null).toList();
    kept.addAll(newestOfEach(upgrades, backup -> requireNonNull(backup.upgradedFrom()), UPGRADES));
    return kept;
  }

  private static <T> List<KeptBackup> newestOfEach(
      List<KeptBackup> newestFirst, Function<KeptBackup, T> group, int groups) {
    Map<T, KeptBackup> newest = new LinkedHashMap<>();
    newestFirst.forEach(backup -> newest.putIfAbsent(group.apply(backup), backup));
    return newest.values().stream().limit(groups).toList();
  }
}
