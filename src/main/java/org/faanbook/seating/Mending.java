package org.faanbook.seating;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fits a round already drawn to a field that has since changed. */
final class Mending {
  private static final int EMPTY = -1;
  private static final int STEPS_PER_MOVER = 5_000;
  private static final int MAX_STEPS = 1_000_000;

  private Mending() {}

  /**
   * Keeps every seat that it can. If fewer tables are needed, the last ones in {@code drawn} are
   * broken up, so a caller lists last the tables that it would rather lose. Their players and any
   * newcomers fill the empty seats, and nobody else moves.
   */
  static int[] mend(Round drawn, Room room) {
    List<Integer> before =
        drawn.tables().stream().flatMap(table -> table.seats().stream()).toList();
    int[] seats = new int[room.size];
    Arrays.fill(seats, EMPTY);
    boolean[] stays = new boolean[room.size];
    for (int seat = 0; seat < Math.min(before.size(), room.size); seat++) {
      int player = room.find(before.get(seat));
      if (player >= 0) {
        seats[seat] = player;
        stays[player] = true;
      }
    }
    int[] movers = IntStream.range(0, room.size).filter(player -> !stays[player]).toArray();
    int next = 0;
    for (int seat = 0; seat < seats.length; seat++) {
      if (seats[seat] == EMPTY) {
        seats[seat] = movers[next++];
      }
    }
    int steps = Math.min(MAX_STEPS, STEPS_PER_MOVER * movers.length);
    return new Search(room, Weights.ONE_ROUND, SeededRandom.from(0), movers, movers.length)
        .anneal(new int[][] {seats}, steps, 200, 0.4)[0];
  }
}
