package org.faanbook.tournament;

import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * The organiser's options for drawing a round.
 *
 * @param oddPlayers what to do if the players do not fill their tables; the default is fillers if
 *     enough are checked in, and otherwise byes
 * @param top if set, only this many of the best players go on
 * @param advance if set, only the best one or two of each table in the previous round go on
 * @param carry the percentage of their score that those who make the cut keep
 * @param redraw whether to draw the latest round again instead of drawing the next
 */
public record DrawTerms(
    Seating seating,
    @Nullable OddPlayers oddPlayers,
    @Nullable Integer top,
    @Nullable Integer advance,
    @Nullable Integer carry,
    @Nullable Boolean redraw) {
  /** What to do when the players do not fill their tables. */
  public enum OddPlayers implements Coded {
    FILLERS,
    BYES
  }

  public static DrawTerms plain(Seating seating) {
    return new DrawTerms(seating, null, null, null, null, null);
  }

  boolean changesLatestRound() {
    return seating == Seating.MEND || Boolean.TRUE.equals(redraw);
  }

  /** Returns whether only some of the players go on. A mended round keeps the cut that it had. */
  boolean cuts() {
    return seating != Seating.MEND && (top != null || advance != null);
  }

  public boolean usesStandings() {
    return cuts() || seating == Seating.SWISS || seating == Seating.KNOCK_OUT;
  }
}
