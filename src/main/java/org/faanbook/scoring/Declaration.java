package org.faanbook.scoring;

import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/**
 * A declared win, with the players named by their seat winds.
 *
 * @param discarder who discarded the winning tile, or null if the winner drew it (a self-draw)
 * @param liable the player whom the table holds liable to pay for the others (包), if any
 */
public record Declaration(
    Wind roundWind, Wind winner, @Nullable Wind discarder, @Nullable Wind liable, Claim claim) {

  public boolean selfDraw() {
    return discarder == null;
  }

  /** Returns the same win with another claim. */
  public Declaration claiming(Claim other) {
    return new Declaration(roundWind, winner, discarder, liable, other);
  }
}
