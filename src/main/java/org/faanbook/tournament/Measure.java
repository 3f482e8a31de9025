package org.faanbook.tournament;

import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/** Something to rank by. The first two can rank a tournament; any can break a tie. */
public enum Measure implements Coded {
  POINTS,
  TABLE_POINTS,
  MOST_FIRSTS,
  BEST_ROUND,
  MOST_WINS,
  MOST_SELF_DRAWS,
  FEWEST_DEAL_INS,
  /** Ties are broken by drawing lots. Players stay tied until the lots have been drawn. */
  LOTS;

  public Message label() {
    return Message.of("measure." + id());
  }
}
