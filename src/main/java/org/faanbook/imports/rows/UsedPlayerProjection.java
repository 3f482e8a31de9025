package org.faanbook.imports.rows;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.competition.ImportEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/**
 * Notes which players are used outside imports, so that undoing an import need not read the whole
 * log.
 */
@Singleton
final class UsedPlayerProjection implements Projection {
  @Override
  public String name() {
    return "used-players";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("used_player");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    // Hands are skipped for speed: everyone in a hand was named when they sat down.
    if (event instanceof ImportEvent
        || event instanceof ClubEvent.PlayerJoined
        || event instanceof GameEvent.HandRecorded) {
      return;
    }
    for (UUID player : event.namedPlayers()) {
      if (!player.equals(step.club()) && UsedPlayerRow.findById(player) == null) {
        UsedPlayerRow row = new UsedPlayerRow();
        row.id = player;
        row.clubId = step.club();
        row.persist();
      }
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // The merger names both players, so both have a row already.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // Only a player without a row here leaves with an import.
  }
}
