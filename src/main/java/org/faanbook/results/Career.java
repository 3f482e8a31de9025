package org.faanbook.results;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.competition.Standing;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Movements;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Standings;
import org.faanbook.results.rows.Rivalry;
import org.faanbook.results.rows.RivalryRow;

/**
 * One player's record in their club.
 *
 * @param results their latest competitions, newest first
 */
public record Career(
    Form form, List<Result> results, List<Movements.BestHand> bestHands, List<Rivalry> rivalries) {
  private static final int MAX_RESULTS = 100;

  /** How one competition went. */
  public record Result(
      UUID competition, String name, LocalDate date, BigDecimal points, Long above, Long players) {
    public long rank() {
      return above + 1;
    }
  }

  public static Career of(UUID player) {
    List<Result> results =
        Panache.getEntityManager()
            .createQuery(
                """
                select c.id, c.name, c.date, s.points,
                  (select count(*) from StandingRow o where o.competitionId = c.id and o.games > 0 and o.points > s.points),
                  (select count(*) from StandingRow o where o.competitionId = c.id and o.games > 0)
                from StandingRow s join CompetitionRow c on c.id = s.competitionId
                where c.clubId = ?1 and s.accountId = ?2 and (s.games > 0 or s.points <> 0) order by c.date desc, c.seq desc""",
                Result.class)
            .setParameter(1, PlayerRow.get(player).clubId)
            .setParameter(2, player)
            .setMaxResults(MAX_RESULTS)
            .getResultList();
    return new Career(
        Standings.formOf(player),
        results.stream().map(result -> placed(result, player)).toList(),
        Movements.bestHands(player),
        RivalryRow.of(player));
  }

  /**
   * A tournament has a ranking of its own. Whoever only filled a chair there keeps their rank by
   * points.
   */
  private static Result placed(Result result, UUID player) {
    CompetitionRow competition = CompetitionRow.get(result.competition());
    if (competition.kind != CompetitionKind.TOURNAMENT) {
      return result;
    }
    List<Standing> standings = Standings.ofCompetition(competition);
    return standings.stream()
        .filter(each -> each.player().equals(player))
        .findFirst()
        .map(
            own ->
                new Result(
                    result.competition(),
                    result.name(),
                    result.date(),
                    result.points(),
                    own.rank() - 1L,
                    (long) standings.size()))
        .orElse(result);
  }
}
