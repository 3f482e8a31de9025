package org.faanbook.competition;

import org.faanbook.text.Coded;

/**
 * What a player did in an imported hand: only sat at the table, won on a discard, won on a tile
 * that they drew (self-drew), or discarded the winning tile (dealt in).
 */
public enum Part implements Coded {
  SAT,
  WON,
  SELF_DREW,
  DEALT_IN;

  public boolean wins() {
    return this == WON || this == SELF_DREW;
  }
}
