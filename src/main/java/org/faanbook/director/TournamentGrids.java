package org.faanbook.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.spreadsheet.Export;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;
import org.faanbook.text.Message;
import org.faanbook.tournament.Entrant;
import org.faanbook.tournament.Measure;
import org.faanbook.tournament.Placing;
import org.faanbook.tournament.TeamPlacing;
import org.jspecify.annotations.Nullable;

/** A tournament's result as tables. */
public final class TournamentGrids {
  private static final int NARROW = 12;

  private TournamentGrids() {}

  public static Export results(LoadedTournament loaded) {
    List<Placing> placings = loaded.placings();
    List<Grid.Column> columns =
        new ArrayList<>(
            List.of(
                Grid.Column.narrow("standings.rank"),
                Grid.Column.wide("standings.player"),
                Grid.Column.wide("entrants.team"),
                Grid.Column.narrow("standings.points"),
                Grid.Column.narrow("measure.table-points"),
                Grid.Column.wide("ranking.ahead-on"),
                Grid.Column.narrow("standings.wins")));
    IntStream.rangeClosed(1, loaded.rounds())
        .forEach(round -> columns.add(new Grid.Column(Message.of("round.title", round), NARROW)));
    columns.add(Grid.Column.wide("ranking.remark"));
    // A CSV file holds only the first table, so each player's row carries their team's result too.
    List<TeamPlacing> teams = TeamPlacing.of(loaded.tournament(), placings);
    if (!teams.isEmpty()) {
      Stream.of("ranking.team-rank", "ranking.team-points", "ranking.team-table-points")
          .map(Grid.Column::narrow)
          .forEach(columns::add);
    }
    Map<UUID, Entrant> entrants = loaded.tournament().byPlayer();
    return Export.of(
        ClubRow.get(loaded.competition().clubId),
        "results",
        Grid.of(
            "competition.standings",
            columns,
            placings.stream()
                .map(each -> row(loaded, each, entrants.get(each.player()), teams))
                .toList()),
        Grid.of(
            "ranking.teams",
            List.of(
                Grid.Column.narrow("standings.rank"),
                Grid.Column.wide("entrants.team"),
                Grid.Column.narrow("standings.points"),
                Grid.Column.narrow("measure.table-points")),
            teams.stream()
                .map(
                    team ->
                        List.of(
                            Value.of(team.rank()),
                            Value.of(loaded.nameOf(team)),
                            Value.of(team.points().rounded()),
                            Value.of(team.tablePoints().rounded())))
                .toList()));
  }

  /** Says that a player withdrew, and whether that left a place in a cut unplayed. */
  public static Optional<Message> withdrawal(@Nullable Entrant entrant, Placing placing) {
    if (placing.absentSinceCut()) {
      return Optional.of(Message.of("ranking.absent", placing.cutRound()));
    }
    return entrant != null && entrant.withdrawn()
        ? Optional.of(Message.of("entrants.withdrawn"))
        : Optional.empty();
  }

  private static List<Value> row(
      LoadedTournament loaded,
      Placing placing,
      @Nullable Entrant entrant,
      List<TeamPlacing> teams) {
    Measure aheadOn = placing.aheadOn();
    List<Value> row =
        new ArrayList<>(
            List.of(
                Value.of(placing.rank()),
                Value.of(loaded.names().of(placing.player())),
                Value.of(loaded.teamOf(entrant)),
                Value.of(placing.points().rounded()),
                Value.of(placing.tablePoints().rounded()),
                aheadOn == null ? Value.NONE : Value.of(aheadOn.label()),
                Value.of(placing.form().wins())));
    for (int round = 1; round <= loaded.rounds(); round++) {
      row.add(placing.in(round).map(line -> Value.of(line.form().points())).orElse(Value.NONE));
    }
    row.add(withdrawal(entrant, placing).map(Value::of).orElse(Value.NONE));
    if (!teams.isEmpty()) {
      row.addAll(
          teams.stream()
              .filter(team -> team.players().contains(placing.player()))
              .findAny()
              .map(
                  team ->
                      List.of(
                          Value.of(team.rank()),
                          Value.of(team.points().rounded()),
                          Value.of(team.tablePoints().rounded())))
              .orElse(List.of(Value.NONE, Value.NONE, Value.NONE)));
    }
    return row;
  }
}
