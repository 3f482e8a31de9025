package org.faanbook.league.rating;

import java.util.List;

/**
 * One thing measured for every player, before luck has been allowed for.
 *
 * @param values by player; 0 is the club's average
 * @param precisions one over the variance of each value; 0 where nothing is known
 */
record Measured(List<Double> values, List<Double> precisions) {
  /**
   * How much players are assumed to differ, and how many players' worth of evidence that assumption
   * has.
   */
  private static final double ASSUMED_VARIANCE = 0.15 * 0.15;

  private static final double ASSUMED_PLAYERS = 1;
  private static final int ROUNDS = 20;

  /**
   * Estimates how much the players really differ, as a variance. It comes out small where the
   * values differ only as much as luck would make them. The method is MacKay's update for empirical
   * Bayes.
   */
  double trueVariance() {
    double variance = ASSUMED_VARIANCE;
    for (int round = 0; round < ROUNDS; round++) {
      double squares = ASSUMED_PLAYERS * ASSUMED_VARIANCE;
      double known = ASSUMED_PLAYERS;
      for (int player = 0; player < values.size(); player++) {
        double trust = trust(player, variance);
        squares += StrictMath.pow(trust * values.get(player), 2);
        known += trust;
      }
      variance = squares / known;
    }
    return variance;
  }

  /** How much of a player's value to believe, from 0 to 1, where true values have this variance. */
  double trust(int player, double variance) {
    return variance * precisions.get(player) / (1 + variance * precisions.get(player));
  }
}
