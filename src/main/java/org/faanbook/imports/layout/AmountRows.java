package org.faanbook.imports.layout;

import static org.faanbook.imports.layout.ColumnRole.CLUB;
import static org.faanbook.imports.layout.ColumnRole.DISCARDER;
import static org.faanbook.imports.layout.ColumnRole.FAAN;
import static org.faanbook.imports.layout.ColumnRole.METHOD;
import static org.faanbook.imports.layout.ColumnRole.NAME;
import static org.faanbook.imports.layout.ColumnRole.WINNER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.competition.Part;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Makes hands of the rows of a sheet that records amounts. */
final class AmountRows {
  private final Mapping mapping;
  private final Findings findings;
  private final boolean wholeGames;
  private final List<Column> figures;
  private final List<Column> nameColumns;
  private final Map<String, String> spellings = new HashMap<>();
  private long amounts;
  private boolean rounded;

  AmountRows(Mapping mapping, boolean wholeGames, Findings findings) {
    this.mapping = mapping;
    this.wholeGames = wholeGames;
    this.findings = findings;
    boolean bySeat =
        hasSeats(mapping.figures()) && mapping.has(NAME) && hasSeats(mapping.all(NAME));
    figures = bySeat ? inSeatOrder(mapping.figures()) : mapping.figures();
    nameColumns = bySeat ? inSeatOrder(mapping.all(NAME)) : mapping.all(NAME);
  }

  List<SheetHand> read(List<RowDetector.Result> results) {
    List<SheetHand> rows =
        results.stream().map(this::hand).filter(hand -> !hand.shares().isEmpty()).toList();
    return mapping.layout == Layout.ROW_PER_PLAYER ? atTables(rows) : rows;
  }

  private SheetHand hand(RowDetector.Result result) {
    Cells row = result.row();
    List<SheetHand.Share> shares = shares(row, result.seating());
    amounts += shares.size();
    SheetLimits.check(amounts, SheetLimits.AMOUNTS, "reading.too-many-amounts");
    boolean whole = wholeGames || shares.size() > Mapping.SEATS;
    Points club =
        Vocabulary.isNothing(mapping.cell(row, CLUB))
            ? Points.ZERO
            : mapping.amounts.exactly(row, mapping.index(CLUB));
    Integer faan = whole ? null : mapping.amounts.faan(mapping.cell(row, FAAN));
    SheetHand hand =
        new SheetHand(row.number(), result.sitting(), shares, club, faan, whole, false);
    return Parts.assign(
        hand, mapping.has(WINNER) ? mapping.cell(row, WINNER) : null, discarder(row));
  }

  /** Blank for a self-draw, and null where the sheet does not say. */
  private @Nullable String discarder(Cells row) {
    if (PricedRows.isSelfDrawn(mapping, row)) {
      return "";
    }
    String cell = mapping.cell(row, DISCARDER);
    return cell.isEmpty() && (!mapping.has(DISCARDER) || mapping.has(METHOD)) ? null : cell;
  }

  private List<SheetHand.Share> shares(Cells row, Cells seating) {
    List<SheetHand.Share> shares = new ArrayList<>();
    boolean seated = !nameColumns.isEmpty();
    for (int seat = 0; seat < figures.size(); seat++) {
      Column column = figures.get(seat);
      boolean written = Amounts.isNumber(column.in(row)) || !Vocabulary.isNothing(column.in(row));
      if (written || seated) {
        // All of a player's hands share one string for the name.
        String name =
            spellings.computeIfAbsent(
                (seated ? nameColumns.get(seat) : column).in(seating),
                cell -> seated ? cell : Vocabulary.player(cell));
        Points points = written ? amount(row, column) : Points.ZERO;
        if (!name.isEmpty()) {
          shares.add(new SheetHand.Share(name, points, Part.SAT));
        } else if (points.signum() != 0) {
          throw Fault.UNREADABLE_SHEET.because(
              "reading.nobodys-amount", row.number(), row.at(column.index()));
        }
      }
    }
    // With zeros for all who sat out, nothing says who the others at the table were.
    if (shares.size() > Mapping.SEATS) {
      shares.removeIf(share -> share.points().signum() == 0);
    }
    return List.copyOf(shares);
  }

  private Points amount(Cells row, Column column) {
    Points points = mapping.amounts.exactly(row, column.index());
    if (!rounded && mapping.amounts.isRounded(column.in(row))) {
      rounded = true;
      findings.warn("reading.rounded", row.at(column.index()), points.toString());
    }
    return points.plus(new Points(-mapping.start));
  }

  /**
   * Joins single players' rows into tables. One is full when it balances, or when a name comes
   * again.
   */
  private static List<SheetHand> atTables(List<SheetHand> rows) {
    List<SheetHand> tables = new ArrayList<>();
    Map<SheetHand.Sitting, Integer> open = new HashMap<>();
    for (SheetHand row : rows) {
      Integer at = open.get(row.sitting());
      if (at == null || isFull(tables.get(at), row.shares().get(0).name())) {
        open.put(row.sitting(), tables.size());
        tables.add(row);
      } else {
        SheetHand table = tables.get(at);
        List<SheetHand.Share> shares =
            Stream.concat(table.shares().stream(), row.shares().stream()).toList();
        Integer faan = table.faan() == null ? row.faan() : table.faan();
        tables.set(
            at,
            new SheetHand(
                table.row(),
                table.sitting(),
                shares,
                table.club().plus(row.club()),
                faan,
                table.wholeGame(),
                false));
      }
    }
    tables.replaceAll(table -> Parts.assign(table, null, null));
    return tables;
  }

  private static boolean isFull(SheetHand table, String next) {
    return table.shares().size() >= SheetLimits.COLUMNS
        || (table.shares().size() >= Mapping.SEATS && table.imbalance().signum() == 0)
        || table.shares().stream().anyMatch(share -> share.name().equals(next));
  }

  private static boolean hasSeats(List<Column> columns) {
    return columns.stream()
            .map(column -> Vocabulary.seat(column.heading()))
            .filter(seat -> seat >= 0)
            .distinct()
            .count()
        == columns.size();
  }

  static List<Column> inSeatOrder(List<Column> columns) {
    return columns.stream()
        .sorted(Comparator.comparingInt(column -> Vocabulary.seat(column.heading())))
        .toList();
  }
}
