package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.AttendanceChanged;
import org.faanbook.game.GameEvent;

/** Keeps who is at each competition, and since when they have waited. */
@Singleton
@Priority(200)
final class AttendanceProjection implements Projection {
  @Override
  public String name() {
    return "attendance";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("attendance");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof AttendanceChanged changed) {
      changed
          .arrived()
          .forEach(player -> AttendanceRow.arrive(step.logged(), changed.competition(), player));
      changed
          .left()
          .forEach(
              player ->
                  AttendanceRow.deleteById(
                      new AttendanceRow.PrimaryKey(changed.competition(), player)));
    } else if (event instanceof GameEvent.Started started) {
      sitDown(step, started, started.chairs());
    } else if (event instanceof GameEvent.Reseated reseated) {
      sitDown(step, reseated, reseated.chairs());
    } else if (event instanceof GameEvent.ChairTaken taken) {
      sitDown(step, taken, List.of(taken.player()));
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    for (AttendanceRow row :
        AttendanceRow.<AttendanceRow>list("clubId = ?1 and playerId = ?2", step.club(), merged)) {
      AttendanceRow.arrive(step.logged(), row.competitionId, into);
      row.delete();
    }
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A player who leaves with an import never came to a night.
  }

  private static void sitDown(ProjectionStep step, GameEvent event, List<UUID> players) {
    UUID competition = GameRow.get(event.game()).competitionId;
    for (UUID player : players) {
      AttendanceRow.arrive(step.logged(), competition, PlayerRow.accountOf(player)).seq =
          step.logged().seq;
    }
  }
}
