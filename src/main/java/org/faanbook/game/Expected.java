package org.faanbook.game;

import java.util.UUID;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * The hand number and game version that a request's sender last saw. If either differs now, the
 * request is refused with {@link StaleGame}. A null is not checked.
 */
public record Expected(@Nullable Integer number, @Nullable Integer version) {
  public static final Expected ANYTHING = new Expected(null, null);

  void check(Game game, int actualNumber) {
    if (number != null && number != actualNumber) {
      throw new StaleGame(
          game.id(), "number", Message.of("game.stale-number", number, actualNumber));
    }
    checkVersion(game.id(), game.version());
  }

  public void checkVersion(UUID game, int actualVersion) {
    if (version != null && version != actualVersion) {
      throw new StaleGame(
          game, "version", Message.of("game.stale-version", version, actualVersion));
    }
  }
}
