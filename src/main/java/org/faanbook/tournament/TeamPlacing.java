package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.competition.Places;

/** A team's place, decided by the sum of its members' scores in the rounds before any cut. */
public record TeamPlacing(
    int rank, UUID teamText, List<UUID> players, Exact points, Exact tablePoints) {
  /**
   * Ranks the teams, best first. Teams are compared on points and table points, as far as the
   * format uses them, and on no other tie-break.
   */
  public static List<TeamPlacing> of(Tournament tournament, List<Placing> placings) {
    int firstCut =
        tournament.rounds().stream()
            .filter(round -> round.cut() != null)
            .mapToInt(PublishedRound::number)
            .min()
            .orElse(Integer.MAX_VALUE);
    Map<UUID, Entrant> entrants = tournament.byPlayer();
    Map<UUID, List<Placing>> teams = new LinkedHashMap<>();
    for (Placing placing : placings) {
      Optional.ofNullable(entrants.get(placing.player()))
          .map(Entrant::teamText)
          .ifPresent(team -> teams.computeIfAbsent(team, unused -> new ArrayList<>()).add(placing));
    }
    List<TeamPlacing> totals =
        teams.entrySet().stream()
            .map(team -> total(team.getKey(), team.getValue(), firstCut))
            .toList();
    return Places.of(totals, order(tournament.format())).stream()
        .map(placed -> placed.item().ranked(placed.place()))
        .toList();
  }

  private TeamPlacing ranked(int place) {
    return new TeamPlacing(place, teamText, players, points, tablePoints);
  }

  private static TeamPlacing total(UUID team, List<Placing> members, int firstCut) {
    List<Placing.Line> lines =
        members.stream()
            .flatMap(member -> member.lines().stream())
            .filter(line -> line.round() < firstCut)
            .toList();
    return new TeamPlacing(
        0,
        team,
        members.stream().map(Placing::player).toList(),
        lines.stream().map(line -> Exact.of(line.form().points())).reduce(Exact.ZERO, Exact::plus),
        lines.stream().map(Placing.Line::tablePoints).reduce(Exact.ZERO, Exact::plus));
  }

  private static Comparator<TeamPlacing> order(Format format) {
    return format.measures().stream()
        .filter(measure -> measure == Measure.POINTS || measure == Measure.TABLE_POINTS)
        .map(
            measure ->
                Comparator.<TeamPlacing, Exact>comparing(
                    measure == Measure.POINTS ? TeamPlacing::points : TeamPlacing::tablePoints))
        .reduce(Comparator::thenComparing)
        .orElseThrow()
        .reversed();
  }
}
