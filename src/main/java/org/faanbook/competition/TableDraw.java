package org.faanbook.competition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/** Seats players at tables so that as few as possible meet again. */
public final class TableDraw {
  private static final int SWAPS_TRIED = 50_000;

  /**
   * The search restarts from a new shuffle this often, because with few players it soon reaches a
   * seating that no single swap improves.
   */
  private static final int SWAPS_PER_PLAYER_PER_SHUFFLE = 200;

  private final Map<Set<UUID>, Integer> meetings = new HashMap<>();

  /**
   * Records that every pair of these players has met. The draw tries harder to avoid repeating a
   * meeting with a greater weight.
   */
  public void met(List<UUID> players, int weight) {
    List<UUID> distinct = players.stream().distinct().toList();
    for (int one = 0; one < distinct.size(); one++) {
      for (int other = 0; other < one; other++) {
        meetings.merge(Set.of(distinct.get(one), distinct.get(other)), weight, Integer::sum);
      }
    }
  }

  /**
   * Returns the tables, each in the order east, south, west, north. Unless the number of players is
   * a multiple of four, the last tables have three. It must be 3, 4, or at least 6.
   */
  public List<List<UUID>> draw(List<UUID> players, Random random) {
    List<UUID> seats = new ArrayList<>(players);
    List<UUID> best = seats;
    long least = Long.MAX_VALUE;
    long cost = 0;
    for (int swap = 0; swap < SWAPS_TRIED && least > 0; swap++) {
      if (swap % (SWAPS_PER_PLAYER_PER_SHUFFLE * seats.size()) == 0) {
        Collections.shuffle(seats, random);
        cost = IntStream.range(0, seats.size()).mapToLong(seat -> costAt(seats, seat)).sum() / 2;
      }
      cost += trySwap(seats, random.nextInt(seats.size()), random.nextInt(seats.size()));
      if (cost < least) {
        least = cost;
        best = List.copyOf(seats);
      }
    }
    return TableSizes.split(best);
  }

  /** Swaps two seats unless that raises the cost, and returns the change in cost. */
  private long trySwap(List<UUID> seats, int one, int other) {
    long before = costAt(seats, one) + costAt(seats, other);
    Collections.swap(seats, one, other);
    long change = costAt(seats, one) + costAt(seats, other) - before;
    if (change > 0) {
      Collections.swap(seats, one, other);
    }
    return Math.min(change, 0);
  }

  /**
   * Returns the cost of one player's repeated meetings. Each count is squared, so that unavoidable
   * repeats are spread over many pairs.
   */
  private long costAt(List<UUID> seats, int seat) {
    long cost = 0;
    int inFours = TableSizes.inFours(seats.size());
    int size = seat < inFours ? 4 : 3;
    int first = seat - (seat < inFours ? seat : seat - inFours) % size;
    for (int other = first; other < first + size; other++) {
      long times =
          other == seat ? 0 : meetings.getOrDefault(Set.of(seats.get(seat), seats.get(other)), 0);
      cost += times * times;
    }
    return cost;
  }
}
