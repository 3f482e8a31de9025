package org.faanbook.imports;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * Who was at a hand, and what each gained or lost. A sheet's row and a hand in the books are the
 * same hand if their prints are equal. Arrays keep the largest sheet small in memory.
 */
final class HandPrint {
  private final UUID[] players;
  private final long[] hundredths;
  private final int hash;

  HandPrint(Map<UUID, Points> amounts) {
    players = amounts.keySet().toArray(UUID[]::new);
    Arrays.sort(players);
    hundredths = new long[players.length];
    Arrays.setAll(hundredths, at -> requireNonNull(amounts.get(players[at])).hundredths());
    hash = 31 * Arrays.hashCode(players) + Arrays.hashCode(hundredths);
  }

  /** In order of id, so that two prints of one table give equal lists. */
  List<UUID> players() {
    return Collections.unmodifiableList(Arrays.asList(players));
  }

  /** What the player at this index of {@link #players} gained or lost. */
  Points amount(int index) {
    return new Points(hundredths[index]);
  }

  /** Whether the same amounts changed hands, and at least one player was at both. */
  boolean resembles(HandPrint other) {
    return Arrays.equals(sorted(hundredths), sorted(other.hundredths))
        && Arrays.stream(players).anyMatch(each -> Arrays.binarySearch(other.players, each) >= 0);
  }

  private static long[] sorted(long[] amounts) {
    return Arrays.stream(amounts).sorted().toArray();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HandPrint print
        && hash == print.hash
        && Arrays.equals(hundredths, print.hundredths)
        && Arrays.equals(players, print.players);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
