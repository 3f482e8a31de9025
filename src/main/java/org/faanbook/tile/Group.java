package org.faanbook.tile;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.faanbook.text.Coded;

/**
 * Tiles that belong together in a hand: a set, a pair, or the unpaired tiles of the special hand
 * called thirteen orphans.
 *
 * @param exposed whether the tiles lie face up on the table
 */
public record Group(Kind kind, List<Tile> tiles, boolean exposed) {
  // The groups are built once, because the scorer's search asks for them millions of times.
  private static final Map<Tile, Group> CHOWS =
      table(Kind.CHOW, Tile::startsChow, first -> List.of(first, first.plus(1), first.plus(2)));
  private static final Map<Tile, Group> PUNGS =
      table(Kind.PUNG, tile -> true, tile -> List.of(tile, tile, tile));
  private static final Map<Tile, Group> PAIRS =
      table(Kind.PAIR, tile -> true, tile -> List.of(tile, tile));

  /**
   * What the tiles form. A chow is three consecutive tiles of one numbered suit, a pung is three
   * identical tiles, and a kong is four. Those three kinds are the sets.
   */
  public enum Kind implements Coded {
    CHOW,
    PUNG,
    KONG,
    PAIR,
    SINGLES
  }

  public static Group chow(Tile first) {
    return requireNonNull(CHOWS.get(first));
  }

  public static Group pung(Tile tile) {
    return requireNonNull(PUNGS.get(tile));
  }

  public static Group pair(Tile tile) {
    return requireNonNull(PAIRS.get(tile));
  }

  public Tile first() {
    return tiles.get(0);
  }

  /** A kong counts as a pung in every pattern. */
  public boolean countsAsPung() {
    return kind == Kind.PUNG || kind == Kind.KONG;
  }

  private static Map<Tile, Group> table(
      Kind kind, Predicate<Tile> starts, Function<Tile, List<Tile>> tiles) {
    Map<Tile, Group> groups = new EnumMap<>(Tile.class);
    Tile.ALL.stream()
        .filter(starts)
        .forEach(first -> groups.put(first, new Group(kind, tiles.apply(first), false)));
    return groups;
  }
}
