package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.Announcement;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.SignUpEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.Money;
import org.faanbook.projection.CompetitionChangeRow.Action;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/** Keeps a competition's row: its terms, its counts, and whether it is hidden, finished or void. */
@Singleton
@Priority(400)
final class CompetitionProjection implements Projection {
  @Override
  public String name() {
    return "competitions";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<String> tables() {
    return List.of("competition", "competition_change");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof CompetitionCreated created) {
      create(step.logged(), created);
    } else if (event instanceof GameEvent.Started started) {
      CompetitionRow.get(started.competition()).games++;
    } else if (event instanceof CompetitionEvent correction) {
      correct(step.logged(), correction, CompetitionRow.get(correction.competition()));
    } else if (event instanceof SignUpEvent.Announced announced) {
      announce(announced.announcement(), CompetitionRow.get(announced.competition()));
    } else if (event instanceof SignUpEvent.Repeated repeated) {
      CompetitionRow.get(repeated.competition()).nextNight = repeated.next();
    } else if (event instanceof GameEvent.Voided voided) {
      noteGame(step.logged(), voided, Action.VOIDED, voided.reasonText()).voidedGames++;
    } else if (event instanceof GameEvent.Restored restored) {
      noteGame(step.logged(), restored, Action.RESTORED, restored.reasonText()).voidedGames--;
    } else if (event instanceof TournamentEvent ofTournament) {
      mark(step.logged(), ofTournament, CompetitionRow.get(ofTournament.competition()));
    } else if (event instanceof ImportEvent.HandsImported imported) {
      CompetitionRow night = CompetitionRow.get(imported.competition());
      night.importedHands = requireNonNullElse(night.importedHands, 0) + imported.hands().size();
    } else if (event instanceof ImportEvent.NightWithdrawn withdrawn) {
      CompetitionRow.get(withdrawn.competition()).importedHands = withdrawn.handsLeft();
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
    competition.createdAt = logged.recordedAt;
    competition.createdOn =
        Movements.nightOf(logged.recordedAt, ClubRow.get(logged.clubId).timeZone);
    competition.stakePerPoint = event.stake().perPoint();
    competition.coin = ClubRow.get(logged.clubId).coin;
    competition.rulesJson = StoredJson.write(HouseNames.read(event.rules()));
    competition.plannedRounds = event.plannedRounds();
    competition.persist();
  }

  private static void announce(Announcement announcement, CompetitionRow competition) {
    UUID venue = announcement.venueText();
    Money fee = announcement.entryFee();
    competition.startsAt = announcement.startsAt();
    competition.venue = venue == null ? null : KeptText.read(venue);
    competition.noteText = announcement.noteText();
    competition.places = announcement.places();
    competition.signUp = announcement.signUp();
    competition.entryFee = fee == null ? null : fee.amount();
    competition.weekly = announcement.weekly();
  }

  private static void correct(
      LoggedEvent logged, CompetitionEvent event, CompetitionRow competition) {
    if (event instanceof CompetitionEvent.Amended amended) {
      amend(
          amended,
          competition,
          CompetitionChangeRow.add(logged, competition, Action.AMENDED, amended.reasonText()));
    } else if (event instanceof CompetitionEvent.Voided voided) {
      CompetitionChangeRow.add(logged, competition, Action.VOIDED, voided.reasonText());
      competition.voidedText = voided.reasonText();
    } else if (event instanceof CompetitionEvent.Restored restored) {
      CompetitionChangeRow.add(logged, competition, Action.RESTORED, restored.reasonText());
      competition.voidedText = null;
    }
  }

  private static void amend(
      CompetitionEvent.Amended event, CompetitionRow competition, CompetitionChangeRow change) {
    if (event.nameText() != null) {
      change.renamed = true;
      competition.name = KeptText.read(event.nameText());
    }
    if (event.date() != null) {
      change.oldDate = competition.date;
      competition.date = event.date();
    }
    if (event.rules() != null) {
      change.newRules = true;
      competition.rulesJson = StoredJson.write(HouseNames.read(event.rules()));
    }
    if (event.stake() != null) {
      change.oldStake = competition.stakePerPoint;
      competition.stakePerPoint = event.stake().perPoint();
      StandingsUpdater.revalue(competition);
    }
  }

  /** Notes a change to a game, and returns the game's competition. */
  private static CompetitionRow noteGame(
      LoggedEvent logged, GameEvent event, Action action, @Nullable UUID reasonText) {
    CompetitionRow competition = CompetitionRow.get(GameRow.get(event.game()).competitionId);
    CompetitionChangeRow.add(logged, competition, action, reasonText);
    return competition;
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
