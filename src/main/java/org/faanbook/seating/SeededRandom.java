package org.faanbook.seating;

import java.util.Random;

/** Random choices that follow from a seed, so that every draw can be repeated. */
final class SeededRandom {
  private SeededRandom() {}

  /**
   * Returns a generator for this seed and these purposes. The seed is scrambled first, because
   * {@link Random} gives similar first values for neighbouring seeds.
   */
  static Random from(long seed, long... purposes) {
    long mixed = scramble(seed);
    for (long purpose : purposes) {
      mixed = scramble(mixed + purpose);
    }
    return new Random(mixed);
  }

  /** The numbers below {@code count}, shuffled. */
  static int[] order(int count, Random random) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int j = random.nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }

  static int[][] rounds(int players, int rounds, Random random) {
    int[][] drawn = new int[rounds][];
    for (int round = 0; round < rounds; round++) {
      drawn[round] = order(players, random);
    }
    return drawn;
  }

  /**
   * Decides whether to make a move, by the Metropolis rule: always if it adds no cost, and
   * otherwise with a chance that grows with the temperature.
   */
  static boolean accepts(long addedCost, double temperature, Random random) {
    return addedCost <= 0
        || (addedCost < 12 * temperature
            && random.nextFloat() < StrictMath.exp(-addedCost / temperature));
  }

  /** One step of SplitMix64. */
  private static long scramble(long value) {
    long z = value + 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
