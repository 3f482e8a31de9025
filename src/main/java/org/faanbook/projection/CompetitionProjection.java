package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.ImportEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.tournament.TournamentEvent;

/** Keeps a competition's row: its terms, its counts, and whether it is hidden or finished. */
@Singleton
@Priority(400)
final class CompetitionProjection implements Projection {
  @Override
  public String name() {
    return "competitions";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("competition");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof CompetitionCreated created) {
      create(step.logged(), created);
    } else if (event instanceof GameEvent.Started started) {
      CompetitionRow.get(started.competition()).games++;
    } else if (event instanceof TournamentEvent ofTournament) {
      mark(step.logged(), ofTournament, CompetitionRow.get(ofTournament.competition()));
    } else if (event instanceof ImportEvent.HandsImported imported) {
      CompetitionRow night = CompetitionRow.get(imported.competition());
      night.importedHands = requireNonNullElse(night.importedHands, 0) + imported.hands().size();
    } else if (event instanceof ImportEvent.NightWithdrawn withdrawn) {
      CompetitionRow.get(withdrawn.competition()).importedHands = 0;
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    // A competition's row names no player.
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // A competition's row names no player.
  }

  private static void create(LoggedEvent logged, CompetitionCreated event) {
    CompetitionRow competition = new CompetitionRow();
    competition.id = event.competition();
    competition.clubId = logged.clubId;
    competition.seq = logged.seq;
    competition.name = KeptText.read(event.nameText());
    competition.kind = event.kind();
    competition.date = event.date();
    competition.stakePerPoint = event.stake().perPoint();
    competition.coin = ClubRow.get(logged.clubId).coin;
    competition.rulesJson = StoredJson.write(event.rules());
    competition.plannedRounds = event.plannedRounds();
    competition.persist();
  }

  private static void mark(LoggedEvent logged, TournamentEvent event, CompetitionRow competition) {
    if (event instanceof TournamentEvent.FormatSet set) {
      competition.plannedRounds = set.format().plannedRounds();
    } else if (event instanceof TournamentEvent.ResultsHidden hidden) {
      competition.hiddenFromRound = hidden.fromRound();
    } else if (event instanceof TournamentEvent.ResultsRevealed) {
      competition.hiddenFromRound = null;
    } else if (event instanceof TournamentEvent.Finished) {
      competition.sealSeq = logged.seq;
      competition.sealHash = logged.hash;
    } else if (event instanceof TournamentEvent.Reopened) {
      competition.sealSeq = null;
      competition.sealHash = null;
    }
  }
}
