package org.faanbook.league;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.faanbook.competition.LeagueRules;
import org.faanbook.league.table.LeagueTable;
import org.faanbook.league.table.Outing;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.SeasonRow;

/**
 * A season with its table. Reading it takes time in proportion to the season, whatever else the
 * club has played.
 *
 * @param competitions those that count, oldest first
 */
public record League(
    SeasonRow season, List<CompetitionRow> competitions, LeagueTable table, Names names) {
  /** For the public, a tournament whose results are hidden counts for nothing yet. */
  public static League of(SeasonRow season, boolean seesHidden) {
    LeagueRules rules = season.rules();
    List<CompetitionRow> counted =
        within(season).stream()
            .filter(
                row ->
                    rules.counts().includes(row.id, row.kind)
                        && (seesHidden || row.hiddenFromRound == null))
            .toList();
    Names names = Names.in(ClubRow.get(season.clubId));
    Map<UUID, List<Outing>> outings =
        new TreeMap<>(
            Comparator.<UUID, String>comparing(names::of, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Comparator.naturalOrder()));
    new Outings(season.clubId, counted, rules)
        .forEach(
            (player, outing) ->
                outings.computeIfAbsent(player, first -> new ArrayList<>()).add(outing));
    return new League(season, counted, new LeagueTable(rules, new LinkedHashMap<>(outings)), names);
  }

  /**
   * The competitions within a season's dates that are not void, whether its rules count them or
   * not.
   */
  public static List<CompetitionRow> within(SeasonRow season) {
    return CompetitionRow.list(
        "clubId = ?1 and date between ?2 and ?3 and voidedText is null and (importedHands is distinct from 0 or games > 0) order by date, seq",
        season.clubId,
        season.firstDay,
        season.lastDay);
  }

  /**
   * The season that the club's page opens on: of those that are under way, the one that began last.
   */
  public static Optional<SeasonRow> presentSeason(ClubRow club) {
    LocalDate today = LocalDate.now(club.timeZone);
    return SeasonRow.newestFirst(club.clubId).stream()
        .filter(season -> !today.isBefore(season.firstDay) && !today.isAfter(season.lastDay))
        .findFirst();
  }
}
