package org.faanbook.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.faanbook.game.GameEvent;

/**
 * Keeps the events of the games in play as objects, because each new hand is decided from all the
 * earlier ones. They are known by their hashes, so one that was rolled back is never found again.
 */
final class ParsedEvents {
  private static final int MAX_CHARACTERS = 1 << 20;
  private static final Cache<String, Parsed> BY_HASH =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(MAX_CHARACTERS)
          .<String, Parsed>weigher((hash, parsed) -> parsed.characters())
          .build();

  private record Parsed(GameEvent event, int characters) {}

  private ParsedEvents() {}

  static GameEvent of(LoggedEvent logged) {
    return BY_HASH
        .get(logged.hash, first -> new Parsed((GameEvent) logged.event(), logged.body.length()))
        .event();
  }
}
