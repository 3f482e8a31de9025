package org.faanbook.imports.layout;

import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/** Why a column or a row that holds something is not read. */
public enum Unused implements Coded {
  /** The organiser said so. */
  CHOSEN,
  /** Its heading is that of something else, such as notes or a check. */
  HEADING,
  /** It holds words, under a heading that is not known. */
  TEXT,
  /** Its numbers do not balance with the players' amounts. */
  UNBALANCED,
  RUNNING_TOTAL,
  /** It is another column, or the total, times a constant, such as points as money. */
  MULTIPLE,
  /** An earlier column or row has the same heading or name. */
  REPEATED,
  TITLE,
  TOTAL,
  STATISTIC,
  STARTING_STACK,
  NO_RESULT,
  NO_NAME;

  public Message label() {
    return Message.of("unused." + id());
  }
}
