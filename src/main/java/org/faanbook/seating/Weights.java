package org.faanbook.seating;

/**
 * The cost that a search gives to each kind of fault. It looks for the seating with the lowest
 * total.
 *
 * @param repeat the cost of a pair's second meeting; a third costs four times that and a fourth
 *     nine, which spreads the repeats that cannot be avoided
 * @param clash the cost of two team-mates at one table
 * @param wind the cost of starting in a wind that the player has had more often than another
 * @param rankGap the cost of each place in the ranking between two players at a table
 * @param urgency how many extra times a fault counts in the first round, which is the only one sure
 *     to be played as drawn
 */
record Weights(int repeat, int clash, int wind, int rankGap, int urgency) {
  /**
   * Avoids repeats first and team clashes second. No number of clashes in a plan outweighs one
   * repeat.
   */
  static final Weights REPEATS_THEN_CLASHES = new Weights(100_000, 1, 0, 0, 0);

  static final Weights WINDS = new Weights(0, 0, 1, 0, 0);

  /**
   * Avoids repeats, then team clashes, then uneven winds. The weights are so far apart that no
   * single swap gives up a higher aim for a lower one.
   */
  static final Weights ONE_ROUND = new Weights(200, 20, 2, 0, 0);

  long cost(Room room, int[]... rounds) {
    return new CostTracker(room, this, rounds).cost();
  }
}
