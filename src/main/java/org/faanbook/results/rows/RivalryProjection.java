package org.faanbook.results.rows;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/** Keeps each pair's head-to-head record. */
@Singleton
final class RivalryProjection implements Projection {
  @Override
  public String name() {
    return "rivalries";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("rivalry");
  }

  @Override
  public void apply(ProjectionStep step) {
    for (ProjectionStep.CountedHand counted : step.countedHands()) {
      List<RivalryRow> changes = RivalryRow.changes(step.club(), counted.hand(), counted.sign());
      if (step.addsInDatabase(RivalryRow.class)) {
        RivalryRow.addInDatabase(step.club(), changes);
      } else {
        changes.forEach(RivalryRow::addToLoaded);
      }
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    RivalryRow.merge(merged, into);
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A player who leaves with an import never sat at a game.
  }
}
