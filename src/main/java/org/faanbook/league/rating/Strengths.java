package org.faanbook.league.rating;

import java.util.Arrays;

/**
 * Each player's strength: the points that they can expect from a hand against average players, in
 * quarters of an average win.
 *
 * <p>Each trait is pulled towards the average by as much as luck could explain it. So a newcomer
 * starts near the average, and a trait in which a club's players do not really differ counts for
 * little.
 */
final class Strengths {
  /**
   * Dealing in costs less than winning gains, because self-draws have no discarder and somebody
   * deals in anyway.
   */
  private static final double WORTH_OF_DEALING_IN = -0.45;

  private final double[] means;
  private final double[] variances;
  private final double[] deviationsAdded;
  private double varianceBeforeEvidence;
  private double varianceOfTheAverage;

  Strengths(Traits traits) {
    means = new double[traits.players.size()];
    variances = new double[means.length];
    deviationsAdded = new double[means.length];
    add(traits.winning, 1);
    add(traits.dealingIn, WORTH_OF_DEALING_IN);
    Measured sizes = traits.sizes();
    add(
        sizes,
        sizes.trueVariance(),
        sizes.precisions().stream().mapToDouble(Double::doubleValue).toArray(),
        1);
    // Traits tend to go together, and then so do their errors. The variance is taken halfway
    // between no link and a full one.
    Arrays.setAll(
        variances,
        player -> (variances[player] + deviationsAdded[player] * deviationsAdded[player]) / 2);
    weighIn(traits.totals);
  }

  double mean(int player) {
    return means[player];
  }

  /**
   * Comparisons say nothing of the whole club's level, and a rating does not depend on it, so that
   * part is left out.
   */
  double variance(int player) {
    return Math.max(variances[player] - varianceOfTheAverage, variances[player] / 10);
  }

  private void add(Comparison trait, double worth) {
    Measured measured = trait.measure();
    double variance = measured.trueVariance();
    add(measured, variance, trait.precisions(variance), worth);
    varianceOfTheAverage += worth * worth * variance / means.length;
  }

  private void add(Measured trait, double variance, double[] precisions, double worth) {
    for (int player = 0; player < means.length; player++) {
      means[player] += worth * trait.trust(player, variance) * trait.values().get(player);
      double left = worth * worth / (1 / variance + precisions[player]);
      variances[player] += left;
      deviationsAdded[player] += StrictMath.sqrt(left);
    }
    varianceBeforeEvidence += worth * worth * variance;
  }

  /** Totals measure strength itself, with much luck in them. */
  private void weighIn(Comparison totals) {
    Measured measured = totals.measure();
    double[] precisions = totals.precisions(varianceBeforeEvidence);
    for (int player = 0; player < means.length; player++) {
      means[player] +=
          measured.trust(player, variances[player])
              * (measured.values().get(player) - means[player]);
      variances[player] = 1 / (1 / variances[player] + precisions[player]);
    }
  }
}
