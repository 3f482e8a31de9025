package org.faanbook.tile;

/**
 * A family of tiles, with the letter that follows its ranks in {@link Notation}. The honours are
 * the four winds and three dragons; the bonus tiles are the four flowers and four seasons.
 */
public enum Suit {
  CHARACTERS('m', 9),
  DOTS('p', 9),
  BAMBOO('s', 9),
  HONOURS('z', 7),
  BONUS('f', 8);

  private final char letter;
  private final int size;

  Suit(char letter, int size) {
    this.letter = letter;
    this.size = size;
  }

  public char letter() {
    return letter;
  }

  public int size() {
    return size;
  }

  /** Returns whether the tiles run from 1 to 9. Only those three suits form chows and flushes. */
  public boolean isNumbered() {
    return size == 9;
  }
}
