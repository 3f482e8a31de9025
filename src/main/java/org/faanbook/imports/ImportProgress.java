package org.faanbook.imports;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How far this node has got with recording or undoing a club's import. The club's lock allows only
 * one at a time.
 */
public final class ImportProgress implements AutoCloseable {
  private static final Map<UUID, Steps> BY_CLUB = new ConcurrentHashMap<>();

  private final UUID club;

  /**
   * The steps done, out of all. They are hands for an import, and nights for its undoing. Both are
   * 0 when neither is under way.
   */
  public record Steps(int done, int total) {}

  ImportProgress(UUID club, int total) {
    this.club = club;
    BY_CLUB.put(club, new Steps(0, total));
  }

  public static Steps of(UUID club) {
    return BY_CLUB.getOrDefault(club, new Steps(0, 0));
  }

  void advance(int steps) {
    BY_CLUB.computeIfPresent(
        club, (same, before) -> new Steps(before.done() + steps, before.total()));
  }

  @Override
  public void close() {
    BY_CLUB.remove(club);
  }
}
