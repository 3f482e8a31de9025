package org.faanbook.seating;

import java.util.HashSet;
import java.util.List;

/**
 * Checks on arguments. A failure is a bug in the caller, because users' input is validated before
 * it gets here.
 */
final class Require {
  private Require() {}

  static void that(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }

  static void differentPlayers(List<Integer> players) {
    that(players.stream().allMatch(player -> player >= 0), "Players are numbered from 0");
    that(new HashSet<>(players).size() == players.size(), "A player is named twice");
  }

  static void fullTables(int players) {
    that(
        players >= 4 && players <= Plans.MOST_PLAYERS && players % 4 == 0,
        "Players must be a multiple of four, from 4 to " + Plans.MOST_PLAYERS);
  }
}
