package org.faanbook.director;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.UUID;
import org.faanbook.journal.Author;
import org.faanbook.projection.HandRow;
import org.faanbook.rules.Points;
import org.faanbook.tournament.Adjudicator;
import org.faanbook.tournament.Penalty;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/** Penalties and appeals. */
@ApplicationScoped
@Transactional
public class Rulings {
  /**
   * What a player is to lose.
   *
   * @param to by default nobody: the club's own account takes the points
   * @param round by default the latest
   */
  public record NewPenalty(
      UUID player,
      @Nullable Points points,
      @Nullable Points tablePoints,
      Penalty.@Nullable PenaltyReceiver to,
      @Nullable Integer round,
      String reason) {}

  /** An appeal against an entry, which is the id of a hand, a game or a penalty. */
  public record NewAppeal(UUID entry, String reason) {}

  /** Upholding an appeal against a penalty cancels the penalty. */
  public record AppealDecision(Boolean upheld, String reason) {}

  public UUID penalise(UUID id, NewPenalty asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    UUID penalty = UUID.randomUUID();
    Adjudicator.Sanction sanction =
        new Adjudicator.Sanction(
            asked.player(),
            asked.round(),
            requireNonNullElse(asked.points(), Points.ZERO),
            requireNonNullElse(asked.tablePoints(), Points.ZERO),
            requireNonNullElse(asked.to(), Penalty.PenaltyReceiver.NOBODY));
    director.write(
        adjudicator(director).penalise(penalty, sanction, director.keepReason(asked.reason())));
    return penalty;
  }

  public void cancel(UUID id, UUID penalty, String reason, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    director.write(adjudicator(director).cancel(penalty, director.keepReason(reason)));
  }

  public UUID appeal(UUID id, NewAppeal asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    UUID appeal = UUID.randomUUID();
    HandRow hand = HandRow.findById(asked.entry());
    director.write(
        adjudicator(director)
            .appeal(
                appeal,
                asked.entry(),
                hand == null ? null : hand.gameId,
                director.keepReason(asked.reason())));
    return appeal;
  }

  public void decide(UUID id, UUID appeal, AppealDecision asked, Author author) {
    TournamentWriter director = TournamentWriter.open(id, author);
    Adjudicator adjudicator = adjudicator(director);
    TournamentEvent.AppealDecided decision =
        adjudicator.decide(appeal, asked.upheld(), director.keepReason(asked.reason()));
    director.write(decision);
    adjudicator
        .penaltyOverturnedBy(decision)
        .ifPresent(penalty -> cancel(id, penalty, asked.reason(), author));
  }

  private static Adjudicator adjudicator(TournamentWriter director) {
    return new Adjudicator(director.proceedings(), director.clubWriter().club());
  }
}
