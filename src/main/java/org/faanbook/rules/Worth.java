package org.faanbook.rules;

/** What a pattern is worth: a number of faan, or the limit. */
public sealed interface Worth {
  Worth LIMIT = new Limit();

  /** The pattern's faan are added to those of the hand's other patterns. */
  record Faan(int faan) implements Worth {}

  /** The hand scores the cap and nothing else. */
  record Limit() implements Worth {}
}
