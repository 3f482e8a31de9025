package org.faanbook.disputes;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.DisputeEvent;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;
import org.faanbook.tournament.TournamentEvent;

/** Keeps each club's disputes. */
@Singleton
final class DisputeProjection implements Projection {
  @Override
  public String name() {
    return "disputes";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("dispute");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof DisputeEvent.Opened opened) {
      open(step.logged(), opened);
    } else if (event instanceof DisputeEvent.Decided decided) {
      DisputeRow.get(decided.dispute()).decide(decided.upheld(), decided.rulingText());
    } else if (event instanceof TournamentEvent.AppealLodged lodged) {
      DisputeRow.<DisputeRow>findByIdOptional(lodged.appeal().id())
          .ifPresent(row -> row.appeal = true);
    } else if (event instanceof TournamentEvent.AppealDecided decided) {
      DisputeRow.<DisputeRow>findByIdOptional(decided.appeal())
          .ifPresent(row -> row.decide(decided.upheld(), decided.reasonText()));
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    DisputeRow.ofPlayer(merged).list().forEach(row -> row.playerId = into);
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A player who leaves with an import never sat at a hand.
  }

  private static void open(LoggedEvent logged, DisputeEvent.Opened opened) {
    DisputeRow row = new DisputeRow();
    row.id = opened.dispute();
    row.clubId = logged.clubId;
    row.seq = logged.seq;
    row.competitionId = GameRow.get(HandRow.get(opened.hand()).gameId).competitionId;
    row.handId = opened.hand();
    row.playerId = opened.player();
    row.openedAt = logged.recordedAt;
    row.reasonText = opened.reasonText();
    row.persist();
  }
}
