package org.faanbook.results;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.competition.Standing;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Movements;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Standings;
import org.faanbook.results.rows.ImportedSeats;
import org.faanbook.results.rows.Rivalry;
import org.faanbook.results.rows.RivalryRow;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * One player's record in their club.
 *
 * @param results their latest competitions, newest first
 */
public record Career(
    Form form, List<Result> results, List<Best> bestHands, List<Rivalry> rivalries) {
  private static final int MAX_RESULTS = 100;
  private static final int MAX_BEST_HANDS = 5;

  /** One of a player's biggest wins. Unless it was imported, it is a logged hand. */
  public record Best(
      int faan, Points points, UUID hand, ImportedSeats.@Nullable ImportedWin imported) {}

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
        bestHands(player),
        RivalryRow.of(player));
  }

  private static List<Best> bestHands(UUID player) {
    return Stream.concat(
            Movements.bestHands(player).stream()
                .map(win -> new Best(win.faan(), Points.of(win.points()), win.hand(), null)),
            ImportedSeats.bestWins(player, MAX_BEST_HANDS).stream()
                .map(win -> new Best(win.faan(), win.points(), win.id(), win)))
        .sorted(Comparator.comparing(Best::faan).thenComparing(Best::points).reversed())
        .limit(MAX_BEST_HANDS)
        .toList();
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
