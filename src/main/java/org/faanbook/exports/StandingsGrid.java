package org.faanbook.exports;

import static org.faanbook.spreadsheet.Grid.Column.narrow;
import static org.faanbook.spreadsheet.Grid.Column.wide;

import java.util.List;
import org.faanbook.competition.Form;
import org.faanbook.competition.Standing;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Standings;
import org.faanbook.projection.StandingsFilter;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;

/** A club's standings as a table. */
public final class StandingsGrid {

  private StandingsGrid() {}

  public static Grid of(ClubRow club, StandingsFilter filter) {
    return Grid.of(
        "competition.standings",
        List.of(
            narrow("standings.rank"),
            wide("standings.player"),
            narrow("standings.points"),
            narrow("player.games"),
            narrow("standings.hands"),
            narrow("standings.wins"),
            narrow("standings.self-draws"),
            narrow("standings.deal-ins")),
        Standings.within(club, filter).stream().map(StandingsGrid::row).toList());
  }

  private static List<Value> row(Standing standing) {
    Form form = standing.form();
    return List.of(
        Value.of(standing.rank()),
        Value.of(standing.name()),
        Value.of(form.points()),
        Value.of(form.games()),
        Value.of(form.hands()),
        Value.of(form.wins()),
        Value.of(form.selfDraws()),
        Value.of(form.dealIns()));
  }
}
