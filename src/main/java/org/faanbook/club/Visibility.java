package org.faanbook.club;

import org.faanbook.text.Coded;

/**
 * Who may read a club's results. This matters because anyone who knows the stake can work out debts
 * from the points.
 */
public enum Visibility implements Coded {
  /** Everyone may read them, and the club is listed. */
  PUBLIC,
  /** Anyone with the club's address may read them, but the club is not listed. */
  LINK,
  /** Only the people who run the club may read them. */
  PRIVATE
}
