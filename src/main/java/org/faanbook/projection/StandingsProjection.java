package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.competition.Form;
import org.faanbook.rules.Points;

/**
 * Keeps each account's figures: in all, in each competition, and change by change. The projections
 * that know what an event moved post it through {@link StandingsUpdater}.
 */
@Singleton
@Priority(500)
final class StandingsProjection implements Projection {
  @Override
  public String name() {
    return "standings";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<String> tables() {
    return List.of("account", "standing", "movement");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof ClubEvent.Founded) {
      AccountRow.open(step.club(), step.club());
    } else if (event instanceof ClubEvent.PlayerJoined joined) {
      AccountRow.open(step.club(), joined.player());
    } else if (event instanceof ClubEvent.FillerJoined joined) {
      AccountRow.open(step.club(), joined.player());
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    countSharedGamesOnce(merged, into);
    pour(AccountRow.get(merged), AccountRow.get(into));
    for (StandingRow row :
        StandingRow.<StandingRow>list("clubId = ?1 and accountId = ?2", step.club(), merged)) {
      CompetitionRow competition = CompetitionRow.get(row.competitionId);
      pour(row, StandingRow.of(competition, into));
      StandingsUpdater.revalue(competition);
    }
    MovementRow.update("accountId = ?1 where accountId = ?2", into, merged);
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    AccountRow.get(player).delete();
  }

  /** Somebody who dropped in to one game under two names has still played only one game. */
  private static void countSharedGamesOnce(UUID merged, UUID into) {
    String seatedTwice =
        """
        from MovementRow where accountId = ?1 and games <> 0 and gameId in (
          select m.gameId from MovementRow m join GameRow g on g.id = m.gameId
          where m.accountId = ?2 and m.games <> 0 and g.dropIn)""";
    for (MovementRow movement : MovementRow.<MovementRow>list(seatedTwice, merged, into)) {
      Form extra = new Form(Points.ZERO, -movement.games, 0, 0, 0, 0);
      StandingRow.of(CompetitionRow.get(movement.competitionId), merged).add(extra);
      AccountRow.get(merged).add(extra);
      movement.games = 0;
    }
  }

  private static void pour(FormRow from, FormRow into) {
    into.add(from.form());
    into.add(from.money());
    from.delete();
  }
}
