package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Tile;
import org.faanbook.tile.TileCounts;

/**
 * A winner's tiles and winning conditions.
 *
 * @param concealed the tiles still in the hand, without the winning tile
 */
public record Hand(
    List<Tile> concealed,
    List<Meld> melds,
    Tile winningTile,
    List<Tile> bonusTiles,
    List<Condition> conditions)
    implements Claim {

  /** A kong has four tiles, but counts as three towards this number. */
  static final int TILES_BEFORE_THE_WIN = 13;

  public boolean claims(Condition condition) {
    return conditions.contains(condition);
  }

  @Override
  public boolean robbedKong() {
    return claims(Condition.ROBBING_KONG) || claims(Condition.ROBBING_CONCEALED_KONG);
  }

  /** Every playing tile, melds and winning tile included. */
  public List<Tile> allTiles() {
    List<Tile> tiles = new ArrayList<>(concealed);
    tiles.add(winningTile);
    melds.forEach(meld -> tiles.addAll(meld.tiles()));
    return tiles;
  }

  /** The tiles that are yet to be sorted into sets: the concealed ones and the winning one. */
  TileCounts looseTiles() {
    TileCounts loose = TileCounts.of(concealed);
    loose.add(winningTile);
    return loose;
  }

  int kongs() {
    return melds(Meld::isKong);
  }

  boolean hasExposedMeld() {
    return melds(Meld::isExposed) > 0;
  }

  private int melds(Predicate<Meld> kind) {
    int count = 0;
    for (Meld meld : melds) {
      count += kind.test(meld) ? 1 : 0;
    }
    return count;
  }
}
