package org.faanbook.tile;

import java.util.List;
import java.util.Set;
import org.faanbook.text.Coded;

/**
 * A set that a player says they laid on the table, usually after claiming another player's discard.
 * The scorer checks that its tiles match its kind.
 */
public record Meld(Kind kind, List<Tile> tiles) {
  /** How the set was declared. */
  public enum Kind implements Coded {
    CHOW,
    PUNG,
    KONG,
    CONCEALED_KONG
  }

  public Meld {
    tiles = tiles.stream().sorted().toList();
  }

  /**
   * Returns the meld that these tiles would be. Only a kong can be a meld without being exposed.
   */
  public static Meld of(List<Tile> tiles, boolean exposed) {
    if (Set.copyOf(tiles).size() > 1) {
      return new Meld(Kind.CHOW, tiles);
    }
    Kind ofFour = exposed ? Kind.KONG : Kind.CONCEALED_KONG;
    return new Meld(tiles.size() > 3 ? ofFour : Kind.PUNG, tiles);
  }

  public boolean isKong() {
    return kind == Kind.KONG || kind == Kind.CONCEALED_KONG;
  }

  public boolean isExposed() {
    return kind != Kind.CONCEALED_KONG;
  }

  public boolean isWhatItSays() {
    if (tiles.size() != (isKong() ? 4 : 3)) {
      return false;
    }
    Tile first = tiles.get(0);
    return kind == Kind.CHOW
        ? first.startsChow() && tiles.get(1) == first.plus(1) && tiles.get(2) == first.plus(2)
        : first == tiles.get(tiles.size() - 1);
  }

  public Group group() {
    Group.Kind formed =
        switch (kind) {
          case CHOW -> Group.Kind.CHOW;
          case PUNG -> Group.Kind.PUNG;
          case KONG, CONCEALED_KONG -> Group.Kind.KONG;
        };
    return new Group(formed, tiles, isExposed());
  }
}
