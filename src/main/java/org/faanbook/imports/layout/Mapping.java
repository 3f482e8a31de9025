package org.faanbook.imports.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.file.Tab;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Which row of a tab is its header, and what each of its columns holds. */
final class Mapping {
  static final int SEATS = 4;

  private static final Set<ColumnRole> LABELS =
      EnumSet.of(
          ColumnRole.DATE,
          ColumnRole.COMPETITION,
          ColumnRole.ROUND,
          ColumnRole.GAME,
          ColumnRole.HAND,
          ColumnRole.FAAN);
  private static final Set<ColumnRole> PEOPLE =
      EnumSet.of(ColumnRole.NAME, ColumnRole.WINNER, ColumnRole.DISCARDER);

  final Tab tab;
  final Choices choices;
  final Amounts amounts;
  final List<Cells> above;
  final Cells header;
  final List<Cells> body;
  final List<Column> columns = new ArrayList<>();
  boolean transposed;

  /** Null while no layout fits. */
  @Nullable Layout layout;

  /** The starting stack in hundredths, which is taken off every amount. */
  long start;

  /** Columns begin as chosen, or else as headed. The header's index is −1 if there is none. */
  Mapping(Tab tab, Choices choices, int headerIndex) {
    this.tab = tab;
    this.choices = choices;
    amounts = new Amounts(tab, choices.decimal());
    above = tab.rows().subList(0, Math.max(headerIndex, 0));
    header = headerIndex < 0 ? new Cells(0, List.of()) : tab.rows().get(headerIndex);
    body = tab.rows().subList(headerIndex + 1, tab.rows().size());
    for (int index = 0; index < tab.width(); index++) {
      Optional<ColumnRole> headed = ColumnRole.named(header.get(index));
      ColumnRole role = choices.columns().getOrDefault(index, headed.orElse(ColumnRole.IGNORED));
      Column column = new Column(index, header.get(index), role, null);
      columns.add(column);
      if (role == ColumnRole.IGNORED) {
        ignore(
            column,
            isChosen(column) ? Unused.CHOSEN : headed.isPresent() ? Unused.HEADING : Unused.TEXT);
      }
    }
  }

  /**
   * The index of the row that the organiser named, or else of the first of those that weigh most.
   */
  static int headerIndex(Tab tab, Choices choices, IntUnaryOperator weight) {
    Integer named = choices.headerRow();
    if (named != null) {
      return IntStream.range(0, tab.rows().size())
          .filter(index -> tab.rows().get(index).number() == named)
          .findFirst()
          .orElseThrow(() -> Fault.BAD_VALUE.at("headerRow", "reading.no-such-row", named));
    }
    int[] weights =
        IntStream.range(0, Math.min(tab.rows().size(), SheetLimits.HEADER_ROWS))
            .map(weight)
            .toArray();
    return IntStream.range(0, weights.length)
        .reduce((best, next) -> weights[next] > weights[best] ? next : best)
        .orElse(0);
  }

  void set(Column column, ColumnRole role) {
    columns.set(column.index(), new Column(column.index(), column.heading(), role, null));
  }

  void ignore(Column column, Unused reason) {
    Unused given = sample(column).findAny().isPresent() ? reason : null;
    columns.set(
        column.index(), new Column(column.index(), column.heading(), ColumnRole.IGNORED, given));
  }

  boolean isChosen(Column column) {
    return choices.columns().containsKey(column.index());
  }

  List<Column> all(ColumnRole role) {
    return columns.stream().filter(column -> column.role() == role).toList();
  }

  /** The columns that are ignored for one of these reasons. */
  List<Column> unused(Unused... reasons) {
    return columns.stream()
        .filter(column -> Arrays.asList(reasons).contains(column.unused()))
        .toList();
  }

  /** The columns of players' amounts. */
  List<Column> figures() {
    return all(layout == Layout.COLUMN_PER_PLAYER ? ColumnRole.PLAYER : ColumnRole.POINTS);
  }

  /** The index of the first such column, or −1. */
  int index(ColumnRole role) {
    for (Column column : columns) {
      if (column.role() == role) {
        return column.index();
      }
    }
    return -1;
  }

  boolean has(ColumnRole role) {
    return index(role) >= 0;
  }

  /** A row's cell in the first such column. It is blank if there is no such column. */
  String cell(Cells row, ColumnRole role) {
    return row.get(index(role));
  }

  /** A cell's amount in hundredths, less the starting stack. Whatever is no amount counts as 0. */
  long roughly(String cell) {
    return amounts.roughly(cell) - (start != 0 && Amounts.isNumber(cell) ? start : 0);
  }

  /** The first cells below the header that hold something. */
  Stream<String> sample(Column column) {
    return body.stream().map(column::in).filter(cell -> !cell.isEmpty()).limit(SheetLimits.SAMPLE);
  }

  /** Whether a row says that it is a total or a statistic, in a column that would name its hand. */
  @Nullable Unused labelOf(Cells row) {
    for (Column column : columns) {
      boolean person = PEOPLE.contains(column.role());
      String cell = person || LABELS.contains(column.role()) ? column.in(row) : "";
      if (cell.isEmpty() || Character.isDigit(cell.charAt(0))) {
        continue;
      }
      // Somebody may be called Max or Sum, and "max" is also a number of faan.
      if (Vocabulary.says(cell, person ? "plain-total" : "total")) {
        return Unused.TOTAL;
      } else if (!person
          && Vocabulary.says(cell, "statistic")
          && !(column.role() == ColumnRole.FAAN && Vocabulary.says(cell, "limit"))) {
        return Unused.STATISTIC;
      }
    }
    return null;
  }
}
