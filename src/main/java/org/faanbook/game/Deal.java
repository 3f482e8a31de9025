package org.faanbook.game;

import java.util.Optional;
import org.faanbook.tile.Wind;

/**
 * Who deals a hand, and in which round. A round is named after a wind, and lasts until each chair
 * has dealt.
 *
 * @param dealerChair 0 for the chair that dealt first, up to 3
 */
public record Deal(Wind roundWind, int dealerChair) {
  private static final int FULL_TABLE = 4;

  public static final Deal FIRST = new Deal(Wind.EAST, 0);

  /**
   * Returns the deal after the dealer changes at a table of four, or empty if this was the last
   * deal of a game that lasts {@code winds} rounds.
   */
  public Optional<Deal> passed(int winds) {
    return passed(winds, FULL_TABLE);
  }

  Optional<Deal> passed(int winds, int chairs) {
    return dealerChair < chairs - 1
        ? Optional.of(new Deal(roundWind, dealerChair + 1))
        : nextRound(winds, 0);
  }

  /** Returns the first deal of the next round, or empty if this round is the game's last. */
  Optional<Deal> nextRound(int winds, int firstDealerChair) {
    int next = roundWind.ordinal() + 1;
    return next < winds ? Optional.of(new Deal(Wind.at(next), firstDealerChair)) : Optional.empty();
  }

  public Wind seatOf(int chair) {
    return seatOf(chair, FULL_TABLE);
  }

  /** A table of three chairs has no north. */
  Wind seatOf(int chair, int chairs) {
    return Wind.at(Math.floorMod(chair - dealerChair, chairs));
  }

  public int chairOf(Wind seat) {
    return chairOf(seat, FULL_TABLE);
  }

  int chairOf(Wind seat, int chairs) {
    return (dealerChair + seat.ordinal()) % chairs;
  }
}
