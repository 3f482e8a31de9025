package org.faanbook.tournament;

import org.faanbook.text.Coded;

/** How a round is drawn. */
public enum Seating implements Coded {
  /** Players meet new opponents in every round, as far as possible. */
  NO_REPEATS,
  /** Players meet opponents who are near them in the standings. */
  SWISS,
  RANDOM,
  /** Players are seeded so that the best meet last. */
  KNOCK_OUT,
  /** Players sit as the loaded {@link Schedule} says. */
  SCHEDULE,
  /**
   * The latest round is repaired after withdrawals and arrivals, moving as few players as possible.
   */
  MEND
}
