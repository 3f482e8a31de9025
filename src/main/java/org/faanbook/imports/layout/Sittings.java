package org.faanbook.imports.layout;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.imports.file.Cells;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * Follows a sheet down its rows, keeping the date, competition and game that blank cells repeat.
 */
final class Sittings {
  private final Mapping mapping;
  private final Findings findings;
  private final DateCells dates;
  private final int dateColumn;
  private final int competitionColumn;
  private final List<Column> gameColumns = new ArrayList<>();
  private final Map<Column, String> labels = new HashMap<>();
  private final LocalDate today;
  private @Nullable LocalDate date;
  private boolean undated = true;
  private String dateCell = "";
  private String competition = "";
  private SheetHand.@Nullable Sitting latest;

  /** Between hands "round" is the wind; between whole games it tells them apart. */
  Sittings(Mapping mapping, boolean wholeGames, ZonedDateTime now, Findings findings) {
    this.mapping = mapping;
    this.findings = findings;
    dateColumn = mapping.index(ColumnRole.DATE);
    competitionColumn = mapping.index(ColumnRole.COMPETITION);
    date = mapping.choices.date();
    today = now.toLocalDate();
    dates =
        new DateCells(
            mapping.body,
            Math.max(dateColumn, 0),
            mapping.choices.dateOrder(),
            date,
            now.getZone(),
            mapping.tab.dayShift());
    gameColumns.addAll(wholeGames ? mapping.all(ColumnRole.ROUND) : List.of());
    gameColumns.addAll(mapping.all(ColumnRole.GAME));
  }

  /** Whether nothing in the file has given a date so far. */
  boolean undated() {
    return undated;
  }

  /** A row without a hand may still give the date of those below it. Returns whether it does. */
  boolean pass(Cells row) {
    String cell = row.get(Math.max(dateColumn, 0));
    boolean dated =
        dateColumn < 0
            ? DateCells.isDate(cell)
            : DateCells.isDay(cell) || cell.matches("[2-7][0-9]{4}");
    if (dated) {
      turnTo(row, cell);
    }
    return dated;
  }

  SheetHand.Sitting of(Cells row) {
    String cell = row.get(dateColumn);
    if (!cell.equals(dateCell) && !DateCells.repeats(cell) && !turnTo(row, cell) && date != null) {
      findings.warn("reading.note-for-date", row.number(), Refusal.quote(cell), date.toString());
    }
    LocalDate day = date == null ? firstDate(row) : date;
    date = day;
    competition = row.get(competitionColumn).isEmpty() ? competition : row.get(competitionColumn);
    StringJoiner game = new StringJoiner(" ");
    for (Column column : gameColumns) {
      game.add(
          labels.merge(
              column,
              TypedText.nameKey(Refusal.quote(column.in(row))),
              (above, own) -> own.isEmpty() ? above : own));
    }
    SheetHand.Sitting sitting = new SheetHand.Sitting(day, competition, game.toString());
    // One object for all of a game's hands.
    latest = sitting.equals(latest) ? latest : sitting;
    return Objects.requireNonNull(latest);
  }

  /** Moves on to a cell's date. Returns false for a note. */
  private boolean turnTo(Cells row, String cell) {
    LocalDate day = dates.read(row.number(), cell).orElse(null);
    if (day == null) {
      return false;
    } else if (!day.equals(date)) {
      labels.clear();
    }
    if (date != null
        && day.getYear() != date.getYear()
        && DateCells.isDay(cell)
        && !DateCells.isDate(cell)) {
      findings.warn("reading.new-year", row.number(), Refusal.quote(cell), day.toString());
    }
    date = day;
    dateCell = cell;
    undated = false;
    return true;
  }

  /** The date in the title, the header or the tab's name, or else today's. */
  private LocalDate firstDate(Cells row) {
    if (mapping.body.stream().anyMatch(each -> !DateCells.repeats(each.get(dateColumn)))) {
      throw Fault.AMBIGUOUS_SHEET.at("date", "reading.no-date", row.number());
    }
    Cells tabName = new Cells(mapping.header.number(), List.of(mapping.tab.name()));
    for (Cells title :
        Stream.concat(mapping.above.stream(), Stream.of(tabName, mapping.header)).toList()) {
      Optional<String> cell = title.stream().filter(DateCells::isDate).findFirst();
      if (cell.isPresent() && turnTo(title, cell.get())) {
        return Objects.requireNonNull(date);
      }
    }
    findings.warn("reading.dated-today", today.toString());
    return today;
  }
}
