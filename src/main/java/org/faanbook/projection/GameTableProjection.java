package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.GamePlaced;

/** Keeps which table in the room each game is played at. */
@Singleton
@Priority(150)
final class GameTableProjection implements Projection {
  @Override
  public String name() {
    return "game-tables";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("game_table");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (step.event() instanceof GamePlaced placed) {
      GameTableRow row = new GameTableRow();
      row.gameId = placed.game();
      row.clubId = step.club();
      row.seq = step.logged().seq;
      row.tableNumber = placed.table();
      row.persist();
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // These rows name no player.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // These rows name no player.
  }
}
