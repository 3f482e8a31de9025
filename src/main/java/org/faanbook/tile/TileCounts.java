package org.faanbook.tile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A count of each tile in a collection. It is mutable, so that a search can take tiles out and put
 * them back.
 */
public final class TileCounts {
  private static final Tile[] TILES = Tile.values();

  private final int[] counts = new int[TILES.length];

  /** One bit for each tile whose count is above zero, so that a search can skip the others. */
  private long held;

  public static TileCounts of(List<Tile> tiles) {
    TileCounts result = new TileCounts();
    result.add(tiles);
    return result;
  }

  public int count(Tile tile) {
    return counts[tile.ordinal()];
  }

  public void add(Tile tile) {
    counts[tile.ordinal()]++;
    held |= 1L << tile.ordinal();
  }

  public void add(List<Tile> tiles) {
    for (int index = 0; index < tiles.size(); index++) {
      add(tiles.get(index));
    }
  }

  public void remove(List<Tile> tiles) {
    for (int index = 0; index < tiles.size(); index++) {
      int place = tiles.get(index).ordinal();
      if (--counts[place] == 0) {
        held &= ~(1L << place);
      }
    }
  }

  /**
   * Returns the first tile, in suit and rank order, whose count is above {@code copies}, or null.
   */
  public @Nullable Tile firstAbove(int copies) {
    return firstAmong(held, copies);
  }

  /** Like {@link #firstAbove}, but looks only at the tiles that come after {@code after}. */
  public @Nullable Tile nextAbove(int copies, Tile after) {
    return firstAmong(held & (-2L << after.ordinal()), copies);
  }

  public int sumOfOrdinals() {
    int sum = 0;
    for (long left = held; left != 0; left &= left - 1) {
      int place = Long.numberOfTrailingZeros(left);
      sum += place * counts[place];
    }
    return sum;
  }

  private @Nullable Tile firstAmong(long tiles, int copies) {
    for (long left = tiles; left != 0; left &= left - 1) {
      int place = Long.numberOfTrailingZeros(left);
      if (counts[place] > copies) {
        return TILES[place];
      }
    }
    return null;
  }
}
