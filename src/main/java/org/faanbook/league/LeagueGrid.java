package org.faanbook.league;

import static org.faanbook.spreadsheet.Grid.Column.narrow;
import static org.faanbook.spreadsheet.Grid.Column.wide;

import java.util.List;
import org.faanbook.competition.Form;
import org.faanbook.league.table.LeagueTable;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.spreadsheet.Export;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;

/** A league table as a download. */
public final class LeagueGrid {
  private LeagueGrid() {}

  public static Export of(League league) {
    return Export.of(
        ClubRow.get(league.season().clubId),
        "league",
        Grid.of(
            "competition.standings",
            List.of(
                narrow("standings.rank"),
                wide("standings.player"),
                narrow("league.score"),
                narrow("standings.points"),
                narrow("league.played"),
                narrow("player.games"),
                narrow("standings.hands"),
                narrow("standings.wins"),
                narrow("standings.self-draws"),
                narrow("standings.deal-ins")),
            league.table().lines().stream().map(line -> row(line, league.names())).toList()));
  }

  private static List<Value> row(LeagueTable.Line line, Names names) {
    Form form = line.form();
    Integer rank = line.rank();
    return List.of(
        rank == null ? Value.NONE : Value.of(rank),
        Value.of(names.of(line.player())),
        Value.of(line.score().rounded()),
        Value.of(form.points()),
        Value.of(line.competitions()),
        Value.of(form.games()),
        Value.of(form.hands()),
        Value.of(form.wins()),
        Value.of(form.selfDraws()),
        Value.of(form.dealIns()));
  }
}
