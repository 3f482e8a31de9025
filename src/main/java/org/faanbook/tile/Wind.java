package org.faanbook.tile;

import java.util.List;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/**
 * One of the four winds, which name both the seats at a table and the rounds of a game. East is the
 * dealer's seat.
 */
public enum Wind implements Coded {
  EAST,
  SOUTH,
  WEST,
  NORTH;

  public static final List<Wind> ALL = List.of(values());

  /** The wind that many places after east, going round as often as needed. */
  public static Wind at(int places) {
    return ALL.get(Math.floorMod(places, ALL.size()));
  }

  public Tile tile() {
    return Tile.of(Suit.HONOURS, ordinal() + 1);
  }

  /** Whether a flower or season belongs to this seat. */
  public boolean owns(Tile bonusTile) {
    return at(bonusTile.rank() - 1) == this;
  }

  public Message label() {
    return Message.of("wind." + id());
  }
}
