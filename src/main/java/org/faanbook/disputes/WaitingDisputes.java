package org.faanbook.disputes;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.OpenDisputes;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Message;
import org.faanbook.tournament.Appeal;
import org.faanbook.web.Alerts;
import org.faanbook.web.Link;

/** Tells organisers and the treasurer of disputes that have not been decided. */
@Singleton
final class WaitingDisputes implements Alerts, OpenDisputes {
  @Override
  public Optional<Link> waitingIn(UUID club) {
    int open = DisputeRow.waitingIn(club).size();
    return open == 0
        ? Optional.empty()
        : Optional.of(new Link(Message.of("dispute.waiting", open), DisputePages.pathOf(club)));
  }

  /** Appeals are counted from the tournament, because the director may have recorded some. */
  @Override
  public int countIn(UUID club, Collection<UUID> competitions) {
    Set<UUID> wanted = Set.copyOf(competitions);
    long disputes =
        DisputeRow.waitingIn(club).stream()
            .filter(row -> !row.appeal && wanted.contains(row.competitionId))
            .count();
    long appeals =
        TournamentRow.ofClub(club).stream()
            .filter(row -> wanted.contains(row.id) && !CompetitionRow.get(row.id).voided())
            .flatMap(row -> row.tournament().appeals().stream())
            .filter(Appeal::open)
            .count();
    return Math.toIntExact(disputes + appeals);
  }
}
