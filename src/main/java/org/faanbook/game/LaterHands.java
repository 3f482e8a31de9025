package org.faanbook.game;

import org.faanbook.text.Coded;

/** What becomes of later hands when a correction changes whether the deal passed. */
public enum LaterHands implements Coded {
  /**
   * The later hands stay as they are, because the table really played on with the recorded winds.
   */
  KEEP,
  /** The later hands get new winds and prices, because only the record was wrong. */
  REPLAY
}
