package org.faanbook.league.rating;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Measures players by how they did against each other. All tables are solved together as weighted
 * least squares, so doing well among strong players counts for more.
 */
final class Comparison {
  /**
   * Just enough of a prior to give every group of players a level. A stronger one would flatten the
   * gap between strong tables and weak ones, which few hands measure.
   */
  private static final double ANCHOR = 1;

  private static final int MAX_STEPS = 1_000;
  private static final double TOLERANCE = 1e-18;

  private final int players;
  private final double[] surplus;
  private final Map<Long, Pair> pairs = new LinkedHashMap<>();

  /** How much is known about the difference between two players. */
  private static final class Pair {
    final int first;
    final int second;
    double weight;

    Pair(int first, int second) {
      this.first = first;
      this.second = second;
    }
  }

  Comparison(int players) {
    this.players = players;
    surplus = new double[players];
  }

  /** Notes by how much a player did better than an equal of their opponents would have. */
  void addSurplus(int player, double amount) {
    surplus[player] += amount;
  }

  void addMeeting(int one, int other, double weight) {
    if (weight > 0) {
      pairs.computeIfAbsent(
                  (long) Math.min(one, other) * players + Math.max(one, other),
                  first -> new Pair(one, other))
              .weight +=
          weight;
    }
  }

  Measured measure() {
    double[] precisions = precisions(0);
    return new Measured(
        Arrays.stream(solve(precisions)).boxed().toList(),
        Arrays.stream(precisions).boxed().toList());
  }

  /**
   * How much the meetings tell of each player, where their opponents are known only to within this
   * variance. It is less for those who always meet the same few.
   */
  double[] precisions(double varianceOfOpponents) {
    double[] precisions = new double[players];
    for (Pair pair : pairs.values()) {
      double precision = pair.weight / (1 + pair.weight * varianceOfOpponents);
      precisions[pair.first] += precision;
      precisions[pair.second] += precision;
    }
    return precisions;
  }

  /** Uses conjugate gradients, whose time and memory depend only on the pairs who have met. */
  private double[] solve(double[] precisions) {
    double[] values = new double[players];
    double[] residual = surplus.clone();
    double[] direction = new double[players];
    double previous = 1;
    for (int step = 0; step < MAX_STEPS; step++) {
      double error = 0;
      for (int player = 0; player < players; player++) {
        error += residual[player] * residual[player] / (precisions[player] + ANCHOR);
      }
      if (error <= TOLERANCE * players) {
        break;
      }
      for (int player = 0; player < players; player++) {
        direction[player] =
            residual[player] / (precisions[player] + ANCHOR) + direction[player] * error / previous;
      }
      double[] change = times(direction);
      double curvature = 0;
      for (int player = 0; player < players; player++) {
        curvature += direction[player] * change[player];
      }
      for (int player = 0; player < players; player++) {
        values[player] += direction[player] * error / curvature;
        residual[player] -= change[player] * error / curvature;
      }
      previous = error;
    }
    return values;
  }

  /** Multiplies by the matrix of the normal equations. */
  private double[] times(double[] values) {
    double[] product = new double[players];
    Arrays.setAll(product, player -> ANCHOR * values[player]);
    for (Pair pair : pairs.values()) {
      double pull = pair.weight * (values[pair.first] - values[pair.second]);
      product[pair.first] += pull;
      product[pair.second] -= pull;
    }
    return product;
  }
}
