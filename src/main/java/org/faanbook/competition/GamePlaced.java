package org.faanbook.competition;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;

/** A club night's game was seated at a table in the room, whose link then runs it. */
public record GamePlaced(UUID game, int table) implements Event {
  @Override
  public List<UUID> namedPlayers() {
    return List.of();
  }
}
