package org.faanbook.results;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Form;
import org.faanbook.competition.Places;
import org.faanbook.competition.Standing;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Movements;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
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
      UUID competition, String name, LocalDate date, BigDecimal points, long rank, long players) {}

  private record Total(UUID competition, UUID account, BigDecimal points) {}

  public static Career of(UUID player) {
    List<Total> own =
        Queries.of(
                """
                select s.competitionId, s.accountId, s.points from StandingRow s join CompetitionRow c on c.id = s.competitionId
                where c.clubId = ?1 and s.accountId = ?2 and (s.games > 0 or s.points <> 0) order by c.date desc, c.seq desc""",
                Total.class,
                PlayerRow.get(player).clubId,
                player)
            .setMaxResults(MAX_RESULTS)
            .getResultList();
    List<UUID> competitions = own.stream().map(Total::competition).toList();
    Map<UUID, List<Total>> fields =
        Queries.of(
                "select competitionId, accountId, points from StandingRow where competitionId in ?1 and games > 0",
                Total.class,
                competitions)
            .getResultList()
            .stream()
            .collect(Collectors.groupingBy(Total::competition));
    // One query loads them all, so that each is then found in memory.
    CompetitionRow.list("id in ?1", competitions);
    return new Career(
        Standings.formOf(player),
        own.stream()
            .map(total -> placed(total, fields.getOrDefault(total.competition(), List.of())))
            .toList(),
        bestHands(player),
        RivalryRow.of(player));
  }

  public static List<Best> bestHands(UUID player) {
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
  private static Result placed(Total own, List<Total> field) {
    CompetitionRow competition = CompetitionRow.get(own.competition());
    List<Standing> ranked =
        competition.kind == CompetitionKind.TOURNAMENT
            ? Standings.ofCompetition(competition)
            : List.of();
    Optional<Integer> rank =
        ranked.stream()
            .filter(each -> each.player().equals(own.account()))
            .map(Standing::rank)
            .findFirst();
    return new Result(
        competition.id,
        competition.name,
        competition.date,
        own.points(),
        rank.orElseGet(() -> placeByPoints(own, field)),
        rank.isPresent() ? ranked.size() : field.size());
  }

  private static int placeByPoints(Total own, List<Total> field) {
    List<Total> all = Stream.concat(Stream.of(own), field.stream()).distinct().toList();
    return Places.of(all, Comparator.comparing(Total::points).reversed()).stream()
        .filter(placed -> placed.item().equals(own))
        .findFirst()
        .orElseThrow()
        .place();
  }
}
