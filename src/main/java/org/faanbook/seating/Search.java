package org.faanbook.seating;

import java.util.Random;
import java.util.stream.IntStream;

/**
 * Lowers the cost of some rounds by simulated annealing. It swaps two players within a round at
 * random, and accepts fewer harmful swaps as the temperature falls.
 */
final class Search {
  private static final int STAGES = 60;

  /** The stages after these accept no harmful swap, so that the search ends in a local minimum. */
  private static final int COOLING_STAGES = 52;

  private final Room room;
  private final Weights weights;
  private final Random random;
  private final int[] movers;
  private final boolean[] moves;
  private final int reach;

  /** A search in which anybody may swap with anybody. */
  Search(Room room, Weights weights, Random random) {
    this(room, weights, random, IntStream.range(0, room.size).toArray(), room.size);
  }

  /**
   * A search that moves only {@code movers}, swapping each with an opponent or with a mover at most
   * {@code reach} places away in that list. With no reach, only winds change.
   */
  Search(Room room, Weights weights, Random random, int[] movers, int reach) {
    this.room = room;
    this.weights = weights;
    this.random = random;
    this.movers = movers;
    this.reach = reach;
    moves = new boolean[room.size];
    for (int mover : movers) {
      moves[mover] = true;
    }
  }

  /**
   * Searches without ever accepting a harmful swap, which is enough when good seatings are
   * plentiful.
   */
  int[][] descend(int[][] start, int steps) {
    return anneal(start, steps, 0, 0);
  }

  /**
   * Returns the cheapest rounds seen within {@code steps}, which never cost more than the start.
   * The temperature is in units of cost, and falls from {@code hot} to {@code cold}.
   */
  int[][] anneal(int[][] start, int steps, double hot, double cold) {
    CostTracker tracker = new CostTracker(room, weights, start);
    int[][] best = start;
    long least = tracker.cost();
    // Saving the best rounds needs a copy, so it is done only once in this many steps.
    int sweep = Math.min(start.length * room.size, steps / STAGES + 1);
    for (int stage = 0; stage < STAGES && least > 0; stage++) {
      double temperature =
          hot == 0 || stage >= COOLING_STAGES
              ? 0
              : hot * StrictMath.pow(cold / hot, stage / (COOLING_STAGES - 1.0));
      for (int done = 0; done < steps / STAGES && least > 0; done += sweep) {
        for (int step = 0; step < sweep && tracker.cost() > 0; step++) {
          step(tracker, start.length, temperature);
        }
        if (tracker.cost() < least) {
          least = tracker.cost();
          best = tracker.rounds();
        }
      }
    }
    return best;
  }

  private void step(CostTracker tracker, int rounds, double temperature) {
    int pick = random.nextInt(rounds * movers.length);
    int round = pick / movers.length;
    int place = pick % movers.length;
    int a = movers[place];
    if (!tracker.isSeated(round, a)) {
      offerByes(tracker, a, temperature);
      return;
    }
    int b;
    if (reach == 0 || (weights.wind() > 0 && random.nextInt(5) == 0)) {
      b = tracker.opponent(round, a, 1 + random.nextInt(3));
    } else {
      b =
          movers[
              random.nextInt(
                  Math.max(0, place - reach), Math.min(movers.length, place + reach + 1))];
    }
    if (a != b && moves[b] && tracker.isSeated(round, b)) {
      long addedCost = tracker.addedCost(round, a, b);
      if (SeededRandom.accepts(addedCost, temperature, random)) {
        tracker.swap(round, a, b, addedCost);
      }
    }
  }

  /** Byes stay fair if they are exchanged only between players who have had as many. */
  private void offerByes(CostTracker tracker, int player, double temperature) {
    int other = movers[random.nextInt(movers.length)];
    if (weights.wind() == 0 && room.byes[player] == room.byes[other]) {
      long before = tracker.cost();
      tracker.exchangeByes(player, other);
      if (!SeededRandom.accepts(tracker.cost() - before, temperature, random)) {
        tracker.exchangeByes(player, other);
      }
    }
  }
}
