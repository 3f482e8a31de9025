package org.faanbook.competition;

import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * How a season ranks its players.
 *
 * @param tablePoints for first to fourth place in a finished game
 * @param placePoints for first, second and so on in a competition; later places earn nothing
 * @param best how many of each player's competitions count; null for all
 */
public record LeagueRules(
    LeagueMeasure rankBy,
    List<Points> tablePoints,
    List<Points> placePoints,
    @Nullable Integer best,
    LeastPlay least,
    CountedCompetitions counts) {
  public static final LeagueRules DEFAULT =
      new LeagueRules(
          LeagueMeasure.POINTS,
          LongStream.of(4, 2, 1, 0).mapToObj(Points::of).toList(),
          List.of(),
          null,
          new LeastPlay(null, null, null),
          new CountedCompetitions(null, null, null));

  private static final int MAX_COUNT = 1_000_000;
  private static final int MAX_PLACES = 512;
  private static final int MAX_LISTED = 1_000;

  /** What a player's score is. */
  public enum LeagueMeasure implements Coded {
    POINTS,
    POINTS_PER_HAND,
    POINTS_PER_GAME,
    TABLE_POINTS,
    POINTS_AND_TABLE_POINTS,
    PLACINGS;

    public boolean usesTablePoints() {
      return this == TABLE_POINTS || this == POINTS_AND_TABLE_POINTS;
    }
  }

  /** The least play that earns a place. Whatever is null is not asked for. */
  public record LeastPlay(
      @Nullable Integer hands, @Nullable Integer games, @Nullable Integer competitions) {}

  /**
   * Which competitions within the season's dates count: those of some kinds, less some exceptions,
   * or else only those listed.
   */
  public record CountedCompetitions(
      @Nullable List<CompetitionKind> kinds,
      @Nullable List<UUID> except,
      @Nullable List<UUID> only) {
    public boolean includes(UUID competition, CompetitionKind kind) {
      return only != null
          ? only.contains(competition)
          : (kinds == null || kinds.contains(kind))
              && (except == null || !except.contains(competition));
    }
  }

  /** Returns these rules, or refuses them with the field at fault. */
  public LeagueRules checked() {
    if (tablePoints.size() != 4 || !isDescending(tablePoints)) {
      throw Fault.BAD_VALUE.at("tablePoints", "ranking.four-table-points", MAX_COUNT);
    }
    if (placePoints.size() > MAX_PLACES
        || !isDescending(placePoints)
        || (placePoints.isEmpty() && rankBy == LeagueMeasure.PLACINGS)) {
      throw Fault.BAD_VALUE.at("placePoints", "league.bad-place-points", MAX_PLACES, MAX_COUNT);
    }
    checkCount("best", best, 1);
    checkCount("least.hands", least.hands(), 0);
    checkCount("least.games", least.games(), 0);
    checkCount("least.competitions", least.competitions(), 0);
    checkCounts();
    return this;
  }

  private void checkCounts() {
    if (counts.only() != null && (counts.kinds() != null || counts.except() != null)) {
      throw Fault.BAD_VALUE.at("counts", "league.only-or-except");
    }
    if (Stream.of(counts.kinds(), counts.only()).anyMatch(list -> list != null && list.isEmpty())) {
      throw Fault.BAD_VALUE.at("counts", "league.counts-nothing");
    }
    if (Stream.of(counts.except(), counts.only())
        .anyMatch(list -> list != null && list.size() > MAX_LISTED)) {
      throw Fault.BAD_VALUE.at("counts", "league.too-many-listed", MAX_LISTED);
    }
  }

  private static void checkCount(String field, @Nullable Integer count, int lowest) {
    if (count != null) {
      Range.check(field, count, lowest, MAX_COUNT);
    }
  }

  private static boolean isDescending(List<Points> points) {
    return points.equals(points.stream().sorted(Comparator.reverseOrder()).toList())
        && points.stream().allMatch(each -> Math.abs(each.hundredths()) <= 100L * MAX_COUNT);
  }
}
