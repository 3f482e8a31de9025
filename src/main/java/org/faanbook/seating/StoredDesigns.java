package org.faanbook.seating;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stored designs, for sizes that no formula covers and that take too long to find. All are
 * resolvable group divisible designs: everybody meets all but one or two of the others.
 */
final class StoredDesigns {
  // Each of these is a first round, from which rotated() derives the others (the method of
  // differences). The SeatingStarters benchmark program found them.
  private static final String OF_24 =
      "1 2 6 23, 8 9 13 21, 15 16 20 22, 0 10 12 18, 4 7 17 19, 3 5 11 14";
  private static final String OF_36 =
      """
      2 21 25 33, 3 13 32 35, 10 14 24 34, 4 5 29 31, 7 9 15 16, 18 20 26 27, 0 12 17 30,
      8 11 23 28, 1 6 19 22
      """;
  private static final String OF_60 =
      """
      0 26 37 59, 19 45 56 57, 7 18 38 58, 11 51 54 55, 13 16 17 30, 32 35 36 49, 4 6 28 53,
      15 23 25 47, 9 34 42 44, 1 10 40 52, 2 14 20 29, 21 33 39 48, 3 8 24 31, 22 27 43 50,
      5 12 41 46
      """;

  /** Alejandro Aguado's answer to the original social golfer problem (2004), a round a line. */
  private static final String AGUADO =
      """
      0 1 2 3, 4 5 22 23, 6 7 20 21, 8 25 26 27, 9 10 11 24, 12 13 15 30, 14 28 29 31, 16 17 18 19
      0 4 8 28, 1 6 18 23, 2 7 17 22, 3 5 26 31, 9 13 14 27, 10 15 19 21, 11 25 29 30, 12 16 20 24
      0 11 14 21, 1 7 10 28, 2 15 20 25, 3 13 22 24, 4 9 18 31, 5 16 27 30, 6 8 19 29, 12 17 23 26
      0 18 24 27, 1 9 19 26, 2 8 11 16, 3 10 17 25, 4 7 12 29, 5 6 14 15, 13 20 23 28, 21 22 30 31
      0 6 13 26, 1 4 11 15, 2 9 21 28, 3 8 14 23, 5 12 18 25, 7 19 24 30, 10 16 22 29, 17 20 27 31
      0 7 25 31, 1 5 24 29, 2 12 14 19, 3 18 28 30, 4 6 10 27, 8 13 17 21, 9 15 16 23, 11 20 22 26
      0 5 19 20, 1 14 22 25, 2 23 27 29, 3 4 16 21, 6 9 17 30, 7 11 13 18, 8 10 12 31, 15 24 26 28
      0 15 17 29, 1 13 16 31, 2 4 26 30, 3 6 11 12, 5 7 8 9, 10 14 18 20, 19 22 27 28, 21 23 24 25
      0 9 12 22, 1 8 20 30, 2 5 10 13, 3 7 15 27, 4 14 17 24, 6 16 25 28, 11 19 23 31, 18 21 26 29
      0 10 23 30, 1 12 21 27, 2 6 24 31, 3 9 20 29, 4 13 19 25, 5 11 17 28, 7 14 16 26, 8 15 18 22
      """;

  private StoredDesigns() {}

  static Optional<int[][]> design(int players) {
    return switch (players) {
      case 24 -> Optional.of(rotated(OF_24));
      case 32 -> Optional.of(AGUADO.lines().map(StoredDesigns::seats).toArray(int[][]::new));
      case 36 -> Optional.of(rotated(OF_36));
      case 60 -> Optional.of(rotated(OF_60));
      default -> Optional.empty();
    };
  }

  /**
   * Derives every round from the first. The last three players form one cycle and the rest another,
   * and each round moves both cycles on by one.
   */
  private static int[][] rotated(String starter) {
    int[] first = seats(starter);
    int circle = first.length - 3;
    return IntStream.range(0, circle / 3)
        .mapToObj(
            turn ->
                IntStream.of(first)
                    .map(p -> p < circle ? (p + turn) % circle : circle + (p + turn) % 3)
                    .toArray())
        .toArray(int[][]::new);
  }

  private static int[] seats(String round) {
    return Stream.of(round.strip().split("[,\\s]+")).mapToInt(Integer::parseInt).toArray();
  }
}
