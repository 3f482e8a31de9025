package org.faanbook.scoring;

import java.util.List;
import org.faanbook.tile.Tile;

/** What the winner shows for a win: tiles, seven or eight flowers, or a count made at the table. */
public sealed interface Claim permits Hand, Claim.Flowers, Claim.Counted {
  /**
   * Returns whether the winning tile was taken as another player added it to a kong. Some rules
   * price that differently from a discard.
   */
  boolean robbedKong();

  /** An instant win on bonus tiles alone. */
  record Flowers(List<Tile> bonusTiles, List<Condition> conditions) implements Claim {
    @Override
    public boolean robbedKong() {
      return false;
    }
  }

  /** Faan that the players counted themselves, without entering the tiles. */
  record Counted(int faan, boolean robbedKong) implements Claim {}
}
