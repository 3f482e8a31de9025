package org.faanbook.competition;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;

/**
 * A member questions a hand. These are not game events, so they never make a table's phone stale.
 */
public sealed interface DisputeEvent extends Event {
  /** The hand in question. */
  UUID hand();

  /** A player questioned a hand. In a tournament, an appeal with the same id follows. */
  record Opened(UUID dispute, UUID hand, UUID player, UUID reasonText) implements DisputeEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /** A dispute that is no appeal was upheld or dismissed. Any correction is a separate event. */
  record Decided(UUID dispute, UUID hand, boolean upheld, UUID rulingText)
      implements DisputeEvent {}
}
