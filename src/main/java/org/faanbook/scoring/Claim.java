package org.faanbook.scoring;

import java.util.List;
import org.faanbook.rules.Pattern;
import org.faanbook.tile.Tile;

/**
 * What the winner shows for a win: tiles, seven or eight flowers, called patterns, or a count made
 * at the table.
 */
public sealed interface Claim
    permits Hand, HandInSets, Claim.Flowers, Claim.Counted, Claim.Called, Claim.WithHousePatterns {
  /**
   * Returns whether the winning tile was taken as another player added it to a kong. Some rules
   * price that differently from a discard.
   */
  boolean robbedKong();

  /** Returns the claim without any house patterns. */
  default Claim shown() {
    return this;
  }

  /** Returns the ids of the house patterns that were called, each as often as it counts. */
  default List<String> housePatterns() {
    return List.of();
  }

  /** An instant win on bonus tiles alone. */
  record Flowers(List<Tile> bonusTiles, List<Condition> conditions) implements Claim {
    @Override
    public boolean robbedKong() {
      return false;
    }
  }

  /** Faan that the players counted themselves, without entering the tiles. */
  record Counted(int faan, boolean robbedKong) implements Claim {}

  /** The patterns as the winner called them, repeated where one counts more than once. */
  record Called(List<Pattern> patterns) implements Claim {
    @Override
    public boolean robbedKong() {
      return patterns.contains(Pattern.ROBBING_KONG);
    }
  }

  /** Tiles or called patterns, and beside them some of the club's own patterns. */
  record WithHousePatterns(Claim shown, List<String> housePatterns) implements Claim {
    @Override
    public boolean robbedKong() {
      return shown.robbedKong();
    }
  }
}
