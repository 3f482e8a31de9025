package org.faanbook.imports.layout;

import static org.faanbook.imports.layout.ColumnRole.DATE;
import static org.faanbook.imports.layout.ColumnRole.DISCARDER;
import static org.faanbook.imports.layout.ColumnRole.FAAN;
import static org.faanbook.imports.layout.ColumnRole.HAND;
import static org.faanbook.imports.layout.ColumnRole.METHOD;
import static org.faanbook.imports.layout.ColumnRole.NAME;
import static org.faanbook.imports.layout.ColumnRole.WINNER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Goes down a score sheet and finds the rows that hold results. Every other row gets its reason.
 */
final class RowDetector {
  private final Mapping mapping;
  private final Sittings sittings;
  private final Findings findings;
  private final List<Column> figures;
  private final List<Column> names;
  private final Totals totals;
  private final List<Result> results = new ArrayList<>();
  private Cells seating;
  private boolean afterTotals;

  /**
   * A row that holds a result.
   *
   * @param seating the row that last named the players, which may be a header or the row itself
   */
  record Result(Cells row, Cells seating, SheetHand.Sitting sitting) {}

  RowDetector(Mapping mapping, Sittings sittings, Findings findings) {
    this.mapping = mapping;
    this.sittings = sittings;
    this.findings = findings;
    figures = mapping.figures();
    names = mapping.all(NAME);
    totals = new Totals(figures.size());
    seating = names.isEmpty() ? mapping.header : new Cells(0, List.of());
  }

  List<Result> results() {
    for (int index = 0; index < mapping.body.size(); index++) {
      Cells row = mapping.body.get(index);
      Boolean chosen = mapping.choices.rows().get(row.number());
      long[] values =
          figures.stream().mapToLong(column -> mapping.roughly(column.in(row))).toArray();
      if (Boolean.FALSE.equals(chosen)) {
        sittings.pass(row);
        findings.unusedRows.put(row.number(), Unused.CHOSEN);
      } else if (!holdsResult(row)) {
        passWords(row);
      } else {
        Cells next = index + 1 < mapping.body.size() ? mapping.body.get(index + 1) : null;
        Unused reason = chosen == null ? reasonToSkip(row, values, next) : null;
        if (reason == null) {
          take(row, values);
        } else {
          findings.unusedRows.put(row.number(), reason);
          totals.ruleOff();
          afterTotals |= reason == Unused.TOTAL;
        }
      }
    }
    if (results.size() > 2 && mapping.layout == Layout.COLUMN_PER_PLAYER) {
      Cells first = results.get(0).row();
      long[] doubled =
          figures.stream().mapToLong(column -> 2 * mapping.roughly(column.in(first))).toArray();
      if (totals.isGrandTotal(doubled)
          && !isOneWin(doubled)
          && !isNumbered(first)
          && !mapping.choices.rows().containsKey(first.number())) {
        throw ask(first, "reading.sum-of-rows", "");
      }
    }
    return results;
  }

  private boolean holdsResult(Cells row) {
    return mapping.layout == Layout.WINNER_AND_FAAN
        ? !mapping.cell(row, FAAN).equals(mapping.cell(mapping.header, FAAN))
            && Stream.of(WINNER, DISCARDER, FAAN, METHOD)
                .anyMatch(role -> !Vocabulary.isNothing(mapping.cell(row, role)))
        : figures.stream().anyMatch(column -> Amounts.isNumber(column.in(row)));
  }

  private void take(Cells row, long[] values) {
    SheetHand.Sitting sitting = sittings.of(row);
    if (!results.isEmpty() && !last().sitting().date().equals(sitting.date())) {
      totals.newNight();
    }
    if (mapping.layout == Layout.ROW_PER_PLAYER
        || names.stream().anyMatch(column -> !DateCells.repeats(column.in(row)))) {
      seating = row;
    }
    totals.add(values);
    afterTotals = false;
    results.add(new Result(row, seating, sitting));
  }

  /**
   * A date or the seats on a row of their own, a note, or the header again, perhaps with other
   * players.
   */
  private void passWords(Cells row) {
    boolean dated = sittings.pass(row);
    List<Column> naming = names.isEmpty() ? figures : names;
    List<String> words =
        naming.stream()
            .map(column -> column.in(row))
            .filter(cell -> !Vocabulary.isNothing(cell))
            .toList();
    Unused reason = mapping.labelOf(row);
    if (reason == null) {
      figures.stream()
          .filter(column -> column.in(row).matches("#[A-Z].*[!?A]"))
          .forEach(column -> mapping.amounts.exactly(row, column.index()));
    }

    if (isLike(row, names.isEmpty() ? seating : mapping.header, naming)) {
      reason = Unused.REPEATED;
    } else if (reason == null && areATable(words)) {
      seating = row;
      if (names.isEmpty()) {
        findings.warn(
            "reading.new-header",
            row.number(),
            words.stream().limit(8).map(Refusal::quote).toList());
      }
    } else if (reason == null) {
      reason = dated && words.isEmpty() ? null : Unused.NO_RESULT;
      figures.stream()
          .map(column -> column.in(row))
          .filter(cell -> !results.isEmpty() && !Vocabulary.isNothing(cell))
          .findFirst()
          .ifPresent(
              word -> findings.warn("reading.words-only", row.number(), Refusal.quote(word)));
    }
    if (reason != null) {
      findings.unusedRows.put(row.number(), reason);
    }
  }

  private boolean areATable(List<String> words) {
    int needed = names.isEmpty() ? Math.min(Mapping.SEATS - 1, figures.size()) : names.size();
    return words.size() >= Math.max(2, needed) && new HashSet<>(words).size() == words.size();
  }

  private @Nullable Unused reasonToSkip(Cells row, long[] values, @Nullable Cells next) {
    Unused label = mapping.labelOf(row);
    if (figures.isEmpty() || label == Unused.STATISTIC) {
      return label;
    }
    int summed = totals.handsSummedBy(values);
    boolean moves = Arrays.stream(values).anyMatch(value -> value != 0);
    if (label == Unused.TOTAL || (!isNumbered(row) && saysTotal(row, summed))) {
      if (summed == 0
          && moves
          && !results.isEmpty()
          && mapping.layout == Layout.COLUMN_PER_PLAYER) {
        findings.warn("reading.other-total", row.number());
      }
      return Unused.TOTAL;
    } else if (!moves) {
      return isStartingStack(row) ? Unused.STARTING_STACK : null;
    }
    return summed > 1 && isBareTotal(row, values, next, summed)
        ? Unused.TOTAL
        : statistic(row, values);
  }

  /** The word may stand in a column of its own, but so may a statistic beside a real hand. */
  private boolean saysTotal(Cells row, int summed) {
    boolean dated = DateCells.isDay(mapping.cell(row, DATE));
    for (int index = 0; index < row.size(); index++) {
      boolean leads = index < figures.get(0).index();
      String cell = leads || summed > (dated ? 1 : 0) ? row.get(index) : "";
      if (Vocabulary.says(cell, "total")
          && (summed > 0 || (!dated && index == 0 && mapping.header.get(0).isEmpty()))) {
        return true;
      } else if (leads && Vocabulary.says(cell, "not-play")) {
        throw ask(row, "reading.perhaps-no-hand", cell);
      }
    }
    return false;
  }

  private boolean isStartingStack(Cells row) {
    boolean opens =
        results.isEmpty()
            || !caption(row).isEmpty()
            || !List.of("", mapping.cell(last().row(), DATE)).contains(mapping.cell(row, DATE));
    if (mapping.start != 0 && opens && names.isEmpty()) {
      sittings.pass(row);
      return true;
    }
    return false;
  }

  /** A row with a caption may be the total in money, or a statistic if it does not balance. */
  private @Nullable Unused statistic(Cells row, long[] values) {
    if (caption(row).isEmpty()) {
      return null;
    } else if (Arrays.stream(values).sum() == 0) {
      return afterTotals && !isNumbered(row) && totals.isRestatedBy(values)
          ? Unused.MULTIPLE
          : null;
    } else if (afterTotals && mapping.layout != Layout.ROW_PER_PLAYER) {
      findings.warn("reading.statistic", row.number());
      return Unused.STATISTIC;
    } else if (!isNumbered(row)
        && names.isEmpty()
        && Arrays.stream(values).allMatch(value -> value >= 0)) {
      throw ask(row, "reading.perhaps-no-hand", caption(row));
    }
    return null;
  }

  /** Two small wins may add up to a third, so without the word more than the figures must tell. */
  private boolean isBareTotal(Cells row, long[] values, @Nullable Cells next, int summed) {
    if (isDescribed(row)) {
      return false;
    }
    Cells above = last().row();
    String date = mapping.cell(row, DATE);
    boolean unnumbered = !isNumbered(row);
    if (unnumbered
        && Stream.of(HAND, FAAN, WINNER)
            .anyMatch(
                role ->
                    !mapping.cell(above, role).isEmpty() && mapping.cell(row, role).isEmpty())) {
      return true;
    }
    boolean closing = summed > 2 && endsNight(row, next);
    boolean setApart = row.number() > above.number() + 1 || !mapping.cell(above, DATE).isEmpty();
    if (unnumbered
        && ((!caption(row).isEmpty() && caption(above).isEmpty())
            || (date.isEmpty() && (setApart || closing)))) {
      findings.warn("reading.bare-total", row.number());
      return true;
    }
    doubt(row, values, unnumbered && closing);
    return false;
  }

  private void doubt(Cells row, long[] values, boolean closing) {
    if (!isOneWin(values)) {
      throw ask(row, "reading.sum-of-rows", "");
    } else if (closing) {
      findings.warn("reading.perhaps-total", row.number());
    }
  }

  private boolean endsNight(Cells row, @Nullable Cells next) {
    return next == null
        || next.number() > row.number() + 1
        || !List.of("", mapping.cell(row, DATE)).contains(mapping.cell(next, DATE));
  }

  /** Whether one player gains, and each loser pays either the least or double that. */
  private static boolean isOneWin(long[] values) {
    long least = Arrays.stream(values).filter(value -> value < 0).max().orElse(0);
    return Arrays.stream(values).filter(value -> value > 0).count() <= 1
        && Arrays.stream(values).allMatch(value -> value >= least || value == 2 * least);
  }

  private boolean isNumbered(Cells row) {
    return Amounts.isNumber(mapping.cell(row, HAND)) || isDescribed(row);
  }

  private boolean isDescribed(Cells row) {
    return Stream.of(FAAN, WINNER, NAME).anyMatch(role -> !mapping.cell(row, role).isEmpty());
  }

  /** Words at the start of a row or in place of its date or number, or else blank. */
  private String caption(Cells row) {
    return Stream.of(row.get(0), mapping.cell(row, DATE), mapping.cell(row, HAND))
        .filter(
            cell -> !DateCells.repeats(cell) && !Amounts.isNumber(cell) && !DateCells.isDay(cell))
        .findFirst()
        .orElse("");
  }

  private static boolean isLike(Cells row, Cells other, List<Column> columns) {
    return !columns.isEmpty()
        && columns.stream().allMatch(column -> column.in(row).equals(column.in(other)));
  }

  private static Refusal ask(Cells row, String key, String quoted) {
    return Fault.AMBIGUOUS_SHEET.at("row", key, row.number(), Refusal.quote(quoted));
  }

  private Result last() {
    return results.get(results.size() - 1);
  }
}
