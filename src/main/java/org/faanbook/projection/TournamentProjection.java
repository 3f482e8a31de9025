package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.tournament.Tournament;
import org.faanbook.tournament.TournamentEvent;

/** Keeps a tournament's row, and posts its penalties. */
@Singleton
@Priority(100)
final class TournamentProjection implements Projection {
  @Override
  public String name() {
    return "tournaments";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<String> tables() {
    return List.of("tournament");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (!(step.event() instanceof TournamentEvent event) || marksOnlyTheCompetition(event)) {
      return;
    }
    CompetitionRow competition = CompetitionRow.get(event.competition());
    Tournament tournament = TournamentRow.read(competition).after(event);
    TournamentRow.write(competition, tournament);
    if (event instanceof TournamentEvent.PenaltyGiven given) {
      step.standings(competition).transfer(given.penalty().transfers(), 1);
    } else if (event instanceof TournamentEvent.PenaltyCancelled cancelled) {
      step.standings(competition).transfer(tournament.penalty(cancelled.penalty()).transfers(), -1);
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    for (TournamentRow row : TournamentRow.ofClub(step.club())) {
      TournamentRow.write(CompetitionRow.get(row.id), row.tournament().afterMerge(merged, into));
    }
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A player who leaves with an import never entered a tournament.
  }

  private static boolean marksOnlyTheCompetition(TournamentEvent event) {
    return event instanceof TournamentEvent.ResultsHidden
        || event instanceof TournamentEvent.ResultsRevealed
        || event instanceof TournamentEvent.Finished;
  }
}
