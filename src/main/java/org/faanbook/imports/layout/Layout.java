package org.faanbook.imports.layout;

import org.faanbook.text.Coded;

/** The ways in which clubs keep their scores. */
public enum Layout implements Coded {
  COLUMN_PER_PLAYER,
  /** Four names and four amounts in a row: a table's totals, or a hand as we export it. */
  NAMES_AND_POINTS,
  /** A name and an amount in a row, four rows to a table. */
  ROW_PER_PLAYER,
  /** No amounts: the rules price each hand. */
  WINNER_AND_FAAN
}
