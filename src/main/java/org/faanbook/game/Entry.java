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

  /** The id of the table's note on this hand, which is kept beside the log. */
  default @Nullable UUID noteText() {
    return null;
  }

  /** Returns this entry with that note in place of its own. */
  default Entry withNote(@Nullable UUID note) {
    if (this instanceof Win win) {
      return new Win(win.winner(), win.discarder(), win.liable(), win.claim(), note);
    }
    if (this instanceof FalseWin falseWin) {
      return new FalseWin(falseWin.offender(), note);
    }
    return this instanceof Draw ? new Draw(note) : new MultipleWin(wins(), note);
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
  record Win(
      UUID winner,
      @Nullable UUID discarder,
      @Nullable UUID liable,
      Claim claim,
      @Nullable UUID noteText)
      implements Entry {
    public Win(UUID winner, @Nullable UUID discarder, @Nullable UUID liable, Claim claim) {
      this(winner, discarder, liable, claim, null);
    }

    @Override
    public List<Win> wins() {
      return List.of(this);
    }
  }

  /** Two or three players won on the same discard (一炮多響). */
  record MultipleWin(List<Win> wins, @Nullable UUID noteText) implements Entry {
    public MultipleWin(List<Win> wins) {
      this(wins, null);
    }

    @Override
    public @Nullable UUID discarder() {
      return wins.get(0).discarder();
    }
  }

  /** The tiles ran out before anybody won (流局). */
  record Draw(@Nullable UUID noteText) implements Entry {
    public Draw() {
      this(null);
    }
  }

  /** A player declared a win that was not valid (詐糊). */
  record FalseWin(UUID offender, @Nullable UUID noteText) implements Entry {
    public FalseWin(UUID offender) {
      this(offender, null);
    }
  }
}
