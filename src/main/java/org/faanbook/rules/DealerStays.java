package org.faanbook.rules;

import org.faanbook.text.Coded;

/** When the dealer deals again. */
public enum DealerStays implements Coded {
  ON_WIN,
  ON_WIN_OR_DRAW,
  NEVER,
  /** The winner deals next, and after a draw the dealer stays. */
  WINNER_DEALS
}
