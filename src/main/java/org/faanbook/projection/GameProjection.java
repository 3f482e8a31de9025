package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.game.SideButtonsSet;

/**
 * Keeps the rows of games, with their hands, corrections and side payments, and posts what they
 * move.
 */
@Singleton
@Priority(300)
final class GameProjection implements Projection {
  @Override
  public String name() {
    return "games";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<String> tables() {
    return List.of("game", "hand", "correction", "revision", "side_payment", "side_buttons");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (step.event() instanceof GameEvent event) {
      GameUpdater.apply(step, event);
    } else if (step.event() instanceof CompetitionEvent event) {
      GameUpdater.applyToAll(step, event);
    } else if (step.event() instanceof SideButtonsSet event) {
      SideButtonsRow.set(step.club(), event);
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // Games and hands keep the id that they were logged under.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A player who leaves with an import never sat at a game.
  }
}
