package org.faanbook.seating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plans every round for players who have not yet played. It chooses the tables first, then
 * separates team-mates, and then balances the winds.
 */
final class Planner {
  private static final Weights REPEATS = new Weights(1, 0, 0, 0, 0);
  private static final Weights CLASHES = new Weights(0, 1, 0, 0, 0);

  /**
   * These weights are close, so that a search can accept a repeat for a while on its way to fewer
   * clashes.
   */
  private static final Weights REPEATS_AND_CLASHES_CLOSE = new Weights(3, 1, 0, 0, 0);

  private static final int STEPS_PER_SEAT = 10_000;
  private static final int MAX_STEPS = 2_500_000;

  private final Room room;
  private final int rounds;
  private final Random random;
  private final int steps;

  private Planner(Room room, int rounds, Random random) {
    this.room = room;
    this.rounds = rounds;
    this.random = random;
    steps = Math.min(MAX_STEPS, STEPS_PER_SEAT * room.size * rounds);
  }

  /** The planned rounds, followed by any spare ones that a design has beyond them. */
  static int[][] plan(Room room, int rounds, long seed) {
    Random random = SeededRandom.from(seed);
    int[][] schedule = new Planner(room, rounds, random).tables();
    // The tables are shuffled, because a design would keep some players at table 1 all day.
    return Winds.balanced(
        Stream.of(schedule).map(seats -> shuffleTables(seats, random)).toArray(int[][]::new));
  }

  private int[][] tables() {
    List<int[][]> designs = Designs.of(room.size);
    List<int[][]> schedules = designs.stream().filter(each -> each.length >= rounds).toList();
    List<int[][]> candidates = new ArrayList<>();
    for (int[][] schedule : schedules.isEmpty() ? List.<int[][]>of(searched(designs)) : schedules) {
      int[][] assigned =
          Seats.first(Plans.MOST_ROUNDS, PlayerAssignment.of(schedule, rounds, room, random));
      if (CLASHES.cost(room, Seats.first(rounds, assigned)) == 0) {
        return assigned;
      }
      candidates.add(assigned);
    }
    int[][] start = Seats.first(rounds, cheapest(candidates));
    candidates.add(
        new Search(room, Weights.REPEATS_THEN_CLASHES, random).anneal(start, steps / 2, 0.3, 0.1));
    candidates.add(
        new Search(room, REPEATS_AND_CLASHES_CLOSE, random).anneal(start, steps / 2, 0.8, 0.15));
    return cheapest(candidates);
  }

  /** Searches for a schedule, when no design fits this many players or has enough rounds. */
  private int[][] searched(List<int[][]> designs) {
    Search search = new Search(room, REPEATS, random);
    if (designs.isEmpty()) {
      return fromScratch(search);
    }
    int[][] design = designs.get(0);
    int[][] again =
        Stream.generate(() -> Seats.renamed(design, SeededRandom.order(room.size, random)))
            .limit(rounds / design.length + 1)
            .flatMap(Stream::of)
            .limit(rounds)
            .toArray(int[][]::new);
    if (3 * design.length == room.size - 1) {
      // Every pair meets once in each pass through this design, so no schedule spreads the repeats
      // more evenly.
      return again;
    }
    int[][] mended = search.anneal(again, steps / 2, 0.15, 0.1);
    int[][] fresh = fromScratch(search);
    return REPEATS.cost(room, fresh) < REPEATS.cost(room, mended) ? fresh : mended;
  }

  private int[][] fromScratch(Search search) {
    int[][] start = search.descend(SeededRandom.rounds(room.size, rounds, random), steps / 2);
    // Once every pair has met, each further meeting costs more, so the search needs a higher
    // temperature to keep moving.
    double scale = 1 + 2 * (3 * rounds / room.size);
    return search.anneal(start, steps, 0.35 * scale, 0.12 * scale);
  }

  private int[][] cheapest(List<int[][]> schedules) {
    return schedules.stream().min(Comparator.comparingLong(this::cost)).orElseThrow();
  }

  private long cost(int[][] schedule) {
    return Weights.REPEATS_THEN_CLASHES.cost(room, Seats.first(rounds, schedule));
  }

  private static int[] shuffleTables(int[] seats, Random random) {
    int[] order = SeededRandom.order(seats.length / 4, random);
    return IntStream.range(0, seats.length).map(s -> seats[4 * order[s / 4] + s % 4]).toArray();
  }
}
