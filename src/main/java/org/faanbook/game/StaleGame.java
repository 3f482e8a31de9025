package org.faanbook.game;

import java.util.UUID;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/**
 * The refusal of a request because somebody else changed the game first. The sender must reload the
 * game, since a blind retry could record a hand twice.
 */
public final class StaleGame extends Refusal {
  private static final long serialVersionUID = 1L;

  private final UUID game;

  StaleGame(UUID game, String field, Message reason) {
    super(Fault.STALE_GAME, field, reason);
    this.game = game;
  }

  public UUID game() {
    return game;
  }
}
