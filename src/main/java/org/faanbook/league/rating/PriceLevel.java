package org.faanbook.league.rating;

/**
 * What wins and totals usually come to under one set of prices. A win counts as big or small beside
 * these.
 */
final class PriceLevel {
  /** In units of an average win, this is about the variance of what one hand pays a player. */
  private static final double VARIANCE_OF_A_HAND = 0.75;

  /**
   * Until a club has wins of its own, their logarithms are taken to vary as this many wins of this
   * variance would.
   */
  private static final double ASSUMED_WINS = 20;

  private static final double ASSUMED_VARIANCE = 0.5;

  private final double[] logSizes = new double[2];
  private final double[] wins = new double[2];
  private double squaredLogSizes;
  private double squaredTotals;
  private double handsInTotals;

  void add(Evidence.TableSums table) {
    for (int way = 0; way < 2; way++) {
      for (int index = 0; index < table.players.size(); index++) {
        logSizes[way] += table.logSizes[way][index];
        wins[way] += table.sized[way][index];
      }
    }
    squaredLogSizes += table.squaredLogSizes;
    squaredTotals += table.squaredTotals;
    handsInTotals += (double) table.handsInTotals * table.players.size();
  }

  /** The way is 0 for wins on a discard and 1 for self-draws, which are paid more. */
  double meanLogSize(int way) {
    return wins[way] == 0 ? 0 : logSizes[way] / wins[way];
  }

  double varianceOfLogSizes() {
    double squares = squaredLogSizes - logSizes[0] * meanLogSize(0) - logSizes[1] * meanLogSize(1);
    return (Math.max(0, squares) + ASSUMED_WINS * ASSUMED_VARIANCE)
        / (wins[0] + wins[1] + ASSUMED_WINS);
  }

  /** Totals name no wins, so the size of an average one is inferred from how much they vary. */
  double averageWinInTotals() {
    return squaredTotals == 0
        ? 1
        : StrictMath.sqrt(squaredTotals / handsInTotals / VARIANCE_OF_A_HAND);
  }
}
