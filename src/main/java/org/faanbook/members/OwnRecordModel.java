package org.faanbook.members;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Standing;
import org.faanbook.league.rating.Rating;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.HiddenResults;
import org.faanbook.projection.Queries;
import org.faanbook.projection.StandingRow;
import org.faanbook.projection.Standings;
import org.faanbook.results.Career;
import org.faanbook.results.web.PlayerModel;
import org.faanbook.rules.Points;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * How a member is doing, without anything from results that are hidden.
 *
 * @param rating null until they have played
 */
public record OwnRecordModel(
    @Nullable LeaguePlace league,
    @Nullable Rating rating,
    @Nullable LastOuting last,
    List<PlayerModel.Best> bestHands) {
  private static final int MAX_BEST_HANDS = 3;
  private static final String LATEST =
      """
      select s from StandingRow s join CompetitionRow c on c.id = s.competitionId
      where s.clubId = ?1 and s.accountId = ?2 and s.games > 0 and c.voidedText is null and c.hiddenFromRound is null
      order by c.date desc, c.seq desc""";

  /**
   * The latest competition that they played in.
   *
   * @param rank null if they only filled a chair
   */
  public record LastOuting(
      Link link, LocalDate date, Points points, @Nullable Integer rank, int players) {}

  static OwnRecordModel of(UUID player, ClubRow club, ClubPlaces places) {
    return new OwnRecordModel(
        places.league().get(player),
        places.ratings().of(player).orElse(null),
        Queries.of(LATEST, StandingRow.class, club.clubId, player)
            .setMaxResults(1)
            .getResultList()
            .stream()
            .map(row -> outing(row, places))
            .findFirst()
            .orElse(null),
        Career.bestHands(player).stream()
            .filter(
                best ->
                    best.imported() != null || !HiddenResults.game(HandRow.get(best.hand()).gameId))
            .limit(MAX_BEST_HANDS)
            .map(best -> PlayerModel.best(best, player, club))
            .toList());
  }

  private static LastOuting outing(StandingRow own, ClubPlaces places) {
    CompetitionRow competition = CompetitionRow.get(own.competitionId);
    // A night's table is small, and is read afresh so that the place matches the points beside it.
    List<Standing> standings =
        competition.kind == CompetitionKind.NIGHT
            ? Standings.ofCompetition(competition)
            : places.standingsOf(competition);
    return new LastOuting(
        Link.to(competition),
        competition.date,
        Points.of(own.points),
        standings.stream()
            .filter(each -> each.player().equals(own.accountId))
            .map(Standing::rank)
            .findFirst()
            .orElse(null),
        standings.size());
  }
}
