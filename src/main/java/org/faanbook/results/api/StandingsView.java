package org.faanbook.results.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.competition.Form;
import org.faanbook.competition.Standing;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.Names;
import org.faanbook.rules.Points;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.TeamPlacing;
import org.jspecify.annotations.Nullable;

/** Standings, best first. Ties share a rank. Only a tournament has more than rows. */
public record StandingsView(
    List<StandingView> rows,
    @Nullable Integer afterRound,
    @Schema(description = "An appeal is open.") @Nullable Boolean provisional,
    @Nullable List<TeamView> teams) {
  /**
   * One player's line. In a tournament, its points are what a cut carried over and what came after.
   */
  public record StandingView(
      int rank,
      UUID player,
      String name,
      @JsonUnwrapped Form form,
      @JsonUnwrapped @Nullable PlacingView placing) {}

  /** What a tournament adds to a line. */
  public record PlacingView(
      @Schema(description = "Rounded. The ranking uses exact shares.") Points tablePoints,
      @Schema(description = "Over every round, whatever a cut carried.") Points netPoints,
      @Nullable String team,
      @Schema(description = "The round of the last cut that they made.") @Nullable Integer cutRound,
      @Schema(description = "The tie-break that puts them above the next row.")
          @Nullable Measure aheadOn,
      List<LineView> rounds) {}

  /**
   * A game, a bye, or penalties from a round not played. Round 0 is anything outside the rounds.
   */
  public record LineView(
      int round,
      @Nullable UUID game,
      @Nullable Integer place,
      Points points,
      Points tablePoints,
      boolean bye) {}

  /** A team, by the rounds before any cut. */
  public record TeamView(
      int rank, String name, List<UUID> players, Points points, Points tablePoints) {}

  static StandingsView of(ClubRow club, List<Standing> standings) {
    Names names = Names.in(club, standings.stream().map(Standing::player).toList());
    return new StandingsView(
        standings.stream()
            .map(
                each ->
                    new StandingView(
                        each.rank(), each.player(), names.plain(each.player()), each.form(), null))
            .toList(),
        null,
        null,
        null);
  }

  static StandingsView of(LoadedTournament loaded, int round) {
    List<Placing> placings = loaded.placingsAfter(round);
    Map<UUID, Entrant> entrants = loaded.tournament().byPlayer();
    return new StandingsView(
        placings.stream()
            .map(
                each ->
                    new StandingView(
                        each.rank(),
                        each.player(),
                        loaded.names().plain(each.player()),
                        each.carriedForm(),
                        view(each, loaded.teamOf(entrants.get(each.player())))))
            .toList(),
        round,
        loaded.tournament().provisional(),
        TeamPlacing.of(loaded.tournament(), placings).stream()
            .map(
                team ->
                    new TeamView(
                        team.rank(),
                        loaded.nameOf(team),
                        team.players(),
                        team.points().rounded(),
                        team.tablePoints().rounded()))
            .toList());
  }

  private static PlacingView view(Placing placing, @Nullable String team) {
    return new PlacingView(
        placing.tablePoints().rounded(),
        placing.form().points(),
        team,
        placing.cutRound() == 0 ? null : placing.cutRound(),
        placing.aheadOn(),
        placing.lines().stream()
            .map(
                line ->
                    new LineView(
                        line.round(),
                        line.game(),
                        line.place(),
                        line.form().points(),
                        line.tablePoints().rounded(),
                        line.bye()))
            .toList());
  }
}
