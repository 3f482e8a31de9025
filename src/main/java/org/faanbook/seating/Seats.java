package org.faanbook.seating;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small operations on rounds held as arrays of seats. */
final class Seats {
  /** The seat of a player who has a bye. */
  static final int NONE = -1;

  private static final int MAX_BYES = 3;

  private Seats() {}

  /** Turns an array of the player in each seat into an array of the seat of each player. */
  static int[] inverse(int[] seats) {
    return inverse(seats, seats.length);
  }

  /** The same for a round in which some of the players have a bye. */
  static int[] inverse(int[] seats, int players) {
    int[] inverse = new int[players];
    Arrays.fill(inverse, NONE);
    for (int seat = 0; seat < seats.length; seat++) {
      inverse[seats[seat]] = seat;
    }
    return inverse;
  }

  static int[][] copy(int[][] rounds) {
    return Stream.of(rounds).map(int[]::clone).toArray(int[][]::new);
  }

  /** The same rounds with each player {@code p} replaced by {@code names[p]}. */
  static int[][] renamed(int[][] rounds, int[] names) {
    return Stream.of(rounds)
        .map(seats -> IntStream.of(seats).map(player -> names[player]).toArray())
        .toArray(int[][]::new);
  }

  static int[][] first(int count, int[][] rounds) {
    return Arrays.copyOf(rounds, Math.min(count, rounds.length));
  }

  /** The same rounds with one of them brought to the front. */
  static int[][] leadingWith(int lead, int[][] rounds) {
    int[][] ordered = rounds.clone();
    System.arraycopy(rounds, 0, ordered, 1, lead);
    ordered[0] = rounds[lead];
    return ordered;
  }

  /** How many pairs share a table in both rounds. Negative players in {@code other} are absent. */
  static int sharedPairs(int[] seats, int[] other) {
    int[] seatOf = inverse(seats, seats.length + MAX_BYES);
    int shared = 0;
    for (int i = 0; i < other.length; i++) {
      for (int j = i & ~3; j < i; j++) {
        if (other[i] >= 0 && other[j] >= 0 && shareATable(seatOf[other[i]], seatOf[other[j]])) {
          shared++;
        }
      }
    }
    return shared;
  }

  static boolean sameTables(int[] seats, int[] other) {
    return seats.length == other.length && sharedPairs(seats, other) == seats.length / 4 * 6;
  }

  private static boolean shareATable(int seat, int other) {
    return seat != NONE && other != NONE && seat / 4 == other / 4;
  }
}
