package org.faanbook.imports.layout;

import java.util.Arrays;
import java.util.List;

/** Keeps the sums of the hands so far, to know a row of totals by its figures. */
final class Totals {
  private final List<Sum> sums;

  private static final class Sum {
    final long[] columns;
    int hands;

    Sum(int width) {
      columns = new long[width];
    }

    void clear() {
      Arrays.fill(columns, 0);
      hands = 0;
    }
  }

  /** Since the top, since the night began, and since the last row of totals. */
  Totals(int width) {
    sums = List.of(new Sum(width), new Sum(width), new Sum(width));
  }

  void add(long[] hand) {
    for (Sum sum : sums) {
      sum.hands++;
      Arrays.setAll(sum.columns, column -> sum.columns[column] + hand[column]);
    }
  }

  void newNight() {
    sums.get(1).clear();
  }

  void ruleOff() {
    sums.get(2).clear();
  }

  /** Whether a row is one of the sums times a constant, as a total in money is. */
  boolean isRestatedBy(long[] row) {
    return sums.stream().anyMatch(sum -> Figures.multiplies(row, sum.columns));
  }

  boolean isGrandTotal(long[] row) {
    return Arrays.equals(sums.get(0).columns, row);
  }

  /** The most hands that a row is the sum of, or 0. */
  int handsSummedBy(long[] row) {
    return sums.stream()
        .filter(sum -> Arrays.equals(sum.columns, row))
        .mapToInt(sum -> sum.hands)
        .max()
        .orElse(0);
  }
}
