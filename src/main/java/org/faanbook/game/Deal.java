package org.faanbook.game;

import java.util.Optional;
import org.faanbook.tile.Wind;

/**
 * Who deals a hand, and in which round. A round is named after a wind, and lasts until each of the
 * four chairs has dealt.
 *
 * @param dealerChair 0 for the chair that dealt first, up to 3
 */
public record Deal(Wind roundWind, int dealerChair) {
  public static final Deal FIRST = new Deal(Wind.EAST, 0);

  /**
   * Returns the deal after the dealer changes, or empty if this was the last deal of a game that
   * lasts {@code winds} rounds.
   */
  public Optional<Deal> passed(int winds) {
    if (dealerChair < 3) {
      return Optional.of(new Deal(roundWind, dealerChair + 1));
    }
    int nextRound = roundWind.ordinal() + 1;
    return nextRound < winds ? Optional.of(new Deal(Wind.at(nextRound), 0)) : Optional.empty();
  }

  public Wind seatOf(int chair) {
    return Wind.at(chair - dealerChair);
  }

  public int chairOf(Wind seat) {
    return (dealerChair + seat.ordinal()) % 4;
  }
}
