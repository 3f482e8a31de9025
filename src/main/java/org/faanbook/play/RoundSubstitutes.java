package org.faanbook.play;

import java.util.UUID;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.Author;

/**
 * Gives a chair in a tournament's round to somebody else. The tournament feature implements it,
 * because the newcomer must also be entered and the leaver withdrawn.
 */
public interface RoundSubstitutes {
  /**
   * Called under the club's lock, once the game is known to be open and to allow this change. Both
   * players are given by their present ids, after any merge.
   */
  void substitute(UUID game, UUID leaving, UUID taking, Author author);

  /** Shares each chair's total with anyone who left that chair during the game. */
  GameEvent.TotalsEntered shareTotals(Game game, GameEvent.TotalsEntered entered);
}
