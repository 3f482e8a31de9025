package org.faanbook.members;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.faanbook.app.PagePath;
import org.faanbook.competition.Standing;
import org.faanbook.league.League;
import org.faanbook.league.Ratings;
import org.faanbook.league.rating.ClubRatings;
import org.faanbook.league.table.LeagueTable;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.SeasonRow;
import org.faanbook.projection.Standings;
import org.faanbook.text.Message;
import org.faanbook.web.Link;

/**
 * Where everybody in a club stands, as the public sees it: a tournament whose results are hidden
 * counts for nothing yet.
 *
 * @param league by player, in the season that is under way
 * @param competitions the standings of each competition that somebody has asked about
 */
record ClubPlaces(
    Map<UUID, LeaguePlace> league, ClubRatings ratings, Map<UUID, List<Standing>> competitions) {
  static ClubPlaces of(ClubRow club, Ratings ratings) {
    return new ClubPlaces(
        League.presentSeason(club).map(ClubPlaces::placesIn).orElse(Map.of()),
        ratings.of(club.clubId),
        new ConcurrentHashMap<>());
  }

  List<Standing> standingsOf(CompetitionRow competition) {
    return competitions.computeIfAbsent(competition.id, id -> Standings.ofCompetition(competition));
  }

  private static Map<UUID, LeaguePlace> placesIn(SeasonRow season) {
    List<LeagueTable.Line> lines = League.of(season, false).table().lines();
    Link link = new Link(Message.of("as-typed", season.name), PagePath.league(season.id));
    long ranked = lines.stream().filter(line -> line.rank() != null).count();
    return lines.stream()
        .collect(
            Collectors.toMap(
                LeagueTable.Line::player,
                line -> new LeaguePlace(link, line.rank(), ranked, line.score().rounded())));
  }
}
