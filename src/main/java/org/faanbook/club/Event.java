package org.faanbook.club;

import java.util.List;
import java.util.UUID;

/**
 * Something that happened in a club, as stored in its append-only log. Names and reasons are kept
 * beside the log, so that a person can be erased without changing it. A component whose name ends
 * in {@code Text} is the id of such a text.
 *
 * <p>An event's components are its stored shape. Changing one needs a new version in {@code
 * EventType}.
 */
public interface Event {
  /**
   * Returns the players that this event names, by the ids that it holds. A player may be listed
   * twice, and the club's own account is listed where money or points went to it.
   */
  default List<UUID> namedPlayers() {
    return List.of();
  }
}
