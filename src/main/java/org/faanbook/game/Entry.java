package org.faanbook.game;

import java.util.List;
import java.util.UUID;
import org.faanbook.scoring.Claim;
import org.jspecify.annotations.Nullable;

/**
 * How a hand ended, as the table entered it: a win, several wins, a draw or a false win. It names
 * players by id, and has no winds or points until {@link Referee} makes a {@link PlayedHand} of it.
 */
public sealed interface Entry {
  default List<Win> wins() {
    return List.of();
  }

  default @Nullable UUID discarder() {
    return null;
  }

  default boolean isWonBy(UUID player) {
    return wins().stream().anyMatch(win -> win.winner().equals(player));
  }

  /**
   * One player won.
   *
   * @param discarder who discarded the winning tile, or null if the winner drew it (a self-draw)
   * @param liable the player whose earlier discard makes them liable to pay for the others (包), if
   *     any
   */
  record Win(UUID winner, @Nullable UUID discarder, @Nullable UUID liable, Claim claim)
      implements Entry {
    @Override
    public List<Win> wins() {
      return List.of(this);
    }
  }

  /** Two or three players won on the same discard (一炮多響). */
  record MultipleWin(List<Win> wins) implements Entry {
    @Override
    public @Nullable UUID discarder() {
      return wins.get(0).discarder();
    }
  }

  /** The tiles ran out before anybody won (流局). */
  record Draw() implements Entry {}

  /** A player declared a win that was not valid (詐糊). */
  record FalseWin(UUID offender) implements Entry {}
}
