package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.List;
import org.faanbook.rules.Pattern;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * A winner's tiles as they lay in sets, where the winning tile and what was exposed may be unknown.
 * It scores the faan that hold whatever the answers are. {@link Question} says what is worth
 * asking.
 *
 * @param sets all of the playing tiles, the winning one included
 * @param winningTile null if it is unknown
 * @param exposed whether any set was exposed, or null if that is unknown
 */
public record HandInSets(
    List<HeldSet> sets,
    @Nullable Tile winningTile,
    @Nullable Boolean exposed,
    List<Tile> bonusTiles,
    List<Condition> conditions)
    implements Claim {

  /**
   * A chow, a pung, a kong, a pair, or any tiles that were not sorted into sets.
   *
   * @param exposed whether it was claimed from a discard before the win, or null if that is unknown
   */
  public record HeldSet(List<Tile> tiles, @Nullable Boolean exposed) {
    /** Returns whether the tiles are a chow, a pung or a kong. */
    public boolean isSet() {
      return !tiles.isEmpty() && !tiles.get(0).isBonus() && Meld.of(tiles, true).isWhatItSays();
    }

    boolean isKong() {
      return tiles.size() == Tile.COPIES && isSet();
    }
  }

  @Override
  public boolean robbedKong() {
    return conditions.stream().anyMatch(condition -> condition.pattern() == Pattern.ROBBING_KONG);
  }

  /** Every playing tile. */
  List<Tile> allTiles() {
    return sets.stream().flatMap(set -> set.tiles().stream()).toList();
  }

  HandInSets withSets(List<HeldSet> others) {
    return new HandInSets(others, winningTile, exposed, bonusTiles, conditions);
  }

  HandInSets withWinningTile(Tile tile) {
    return new HandInSets(sets, tile, exposed, bonusTiles, conditions);
  }

  HandInSets withExposed(boolean any) {
    return new HandInSets(sets, winningTile, any, bonusTiles, conditions);
  }

  HandInSets withSetExposed(int index, boolean open) {
    List<HeldSet> changed = new ArrayList<>(sets);
    changed.set(index, new HeldSet(sets.get(index).tiles(), open));
    return withSets(List.copyOf(changed));
  }
}
