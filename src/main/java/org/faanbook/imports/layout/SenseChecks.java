package org.faanbook.imports.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;

/** Refuses a mapping that makes no sense, and names the cause and the option that settles it. */
final class SenseChecks {
  private SenseChecks() {}

  /** Whether it is a date, a time or a heading such as "Round 1". */
  static boolean isNoName(String text) {
    return DateCells.isDay(text) || DateCells.isTime(text) || Vocabulary.says(text, "numbered");
  }

  /** Whether some columns of names mention anyone who heads a column of amounts. */
  static boolean namesAny(Mapping mapping, List<Column> names, List<Column> amounts) {
    Set<String> players =
        amounts.stream()
            .map(column -> TypedText.nameKey(Vocabulary.player(column.heading())))
            .collect(Collectors.toSet());
    return names.stream()
        .flatMap(mapping::sample)
        .map(TypedText::nameKey)
        .anyMatch(players::contains);
  }

  /** Checks the columns, before any row is read. */
  static Layout layout(Mapping mapping) {
    int header = mapping.header.number();
    boolean unscored =
        mapping.layout == null
            || (mapping.layout == Layout.ROW_PER_PLAYER
                && mapping.start == 0
                && !mapping.isChosen(mapping.figures().get(0)));
    if (unscored && looksLikeRoster(mapping)) {
      throw Fault.UNREADABLE_SHEET.at("kind", "reading.a-roster");
    } else if (mapping.body.isEmpty()) {
      throw Fault.UNREADABLE_SHEET.because("reading.no-rows", header);
    } else if (mapping.layout == null) {
      throw Fault.UNREADABLE_SHEET.at("column", "reading.no-layout", header);
    } else if (mapping.layout == Layout.COLUMN_PER_PLAYER) {
      playersHeadings(mapping);
    } else if (mapping.layout == Layout.WINNER_AND_FAAN) {
      whoPays(mapping);
    }
    return requireNonNull(mapping.layout);
  }

  private static boolean looksLikeRoster(Mapping mapping) {
    boolean headed =
        mapping.all(ColumnRole.NAME).size() == 1
            && !(mapping.has(ColumnRole.DATE) && mapping.has(ColumnRole.POINTS));
    boolean plainList =
        mapping.body.size() > 1
            && mapping.unused(Unused.UNBALANCED).size() < 2
            && !mapping.has(ColumnRole.DATE);
    return (headed || plainList)
        && !mapping.has(ColumnRole.WINNER)
        && !mapping.has(ColumnRole.GAME)
        && mapping.body.stream().flatMap(Cells::stream).noneMatch(Amounts::isNegative);
  }

  private static void playersHeadings(Mapping mapping) {
    List<Column> guessed =
        mapping.figures().stream().filter(column -> !mapping.isChosen(column)).toList();
    boolean allWinds =
        guessed.stream().allMatch(column -> Vocabulary.says(column.heading(), "wind"));
    boolean allNumbers = guessed.stream().allMatch(column -> Amounts.isNumber(column.heading()));
    for (Column column : guessed) {
      if (isNoName(column.heading())
          || Amounts.isNegative(column.heading())
          || (guessed.size() > 2 && (allWinds || allNumbers))) {
        throw ask("reading.not-a-player", column);
      }
    }
    // Columns such as East and South, or Home and Away beside "Home score" and "Away score".
    List<Column> seats =
        mapping.unused(Unused.HEADING, Unused.TEXT).stream()
            .filter(
                column ->
                    Vocabulary.says(column.heading(), "name")
                        || guessed.stream()
                            .anyMatch(
                                each ->
                                    !column.heading().isEmpty()
                                        && each.heading().startsWith(column.heading())))
            .toList();
    if (seats.size() > 1 && !guessed.isEmpty() && !namesAny(mapping, seats, mapping.figures())) {
      throw ask("reading.unused-names", seats.get(0));
    }
  }

  /**
   * Where the rules price the hands, an unread column that names players or says 包 may change who
   * pays.
   */
  private static void whoPays(Mapping mapping) {
    Set<String> people =
        Stream.of(ColumnRole.NAME, ColumnRole.WINNER, ColumnRole.DISCARDER)
            .flatMap(role -> mapping.all(role).stream())
            .flatMap(mapping::sample)
            .filter(name -> !Vocabulary.isNothing(name) && !Vocabulary.says(name, "method"))
            .collect(Collectors.toSet());
    for (Column column : mapping.unused(Unused.TEXT, Unused.REPEATED, Unused.HEADING)) {
      if (mapping.body.stream()
          .anyMatch(row -> Vocabulary.says(column.in(row), "about-liability"))) {
        throw ask("reading.unused-liability", column);
      } else if (column.unused() != Unused.HEADING
          && 2 * mapping.sample(column).filter(people::contains).count()
              > mapping.sample(column).count()) {
        throw ask("reading.unused-names", column);
      }
    }
  }

  /** Asks about unread numbers that would balance a row, or that balance among themselves. */
  static void unusedResults(Mapping mapping, List<RowDetector.Result> results, Findings findings) {
    // A player called Fan or Sum who never lost has been taken for a heading.
    List<Column> unread =
        new ArrayList<>(
            mapping.unused(Unused.UNBALANCED, Unused.REPEATED, Unused.TEXT, Unused.RUNNING_TOTAL));
    mapping.columns.stream()
        .filter(
            column ->
                !mapping.isChosen(column)
                    && column.role() != ColumnRole.PLAYER
                    && Vocabulary.says(column.heading(), "also-a-name"))
        .forEach(unread::add);
    // Statistics beside a hand are no results.
    List<Cells> rows =
        results.stream()
            .map(RowDetector.Result::row)
            .filter(
                row ->
                    !unread.isEmpty()
                        && row.stream()
                            .noneMatch(
                                cell ->
                                    !Amounts.isNumber(cell) && Vocabulary.says(cell, "summary")))
            .toList();
    List<Column> figures = mapping.figures();
    for (Cells row : rows) {
      long gap =
          sum(mapping, figures, row) + mapping.amounts.roughly(mapping.cell(row, ColumnRole.CLUB));
      for (Column column : gap == 0 || figures.size() == 1 ? List.<Column>of() : unread) {
        if (mapping.roughly(column.in(row)) == -gap) {
          throw ask("reading.unused-results", column);
        }
      }
    }
    unusedLosses(mapping, rows, findings);
  }

  private static void unusedLosses(Mapping mapping, List<Cells> rows, Findings findings) {
    List<Column> numbers = mapping.unused(Unused.UNBALANCED, Unused.REPEATED);
    List<Column> withCopies =
        mapping.unused(Unused.UNBALANCED, Unused.REPEATED, Unused.MULTIPLE, Unused.RUNNING_TOTAL);
    List<Column> losing =
        numbers.stream()
            .filter(column -> rows.stream().map(column::in).anyMatch(Amounts::isNegative))
            .toList();
    List<Cells> played =
        rows.stream()
            .filter(row -> losing.stream().anyMatch(column -> Amounts.isNegative(column.in(row))))
            .toList();
    long balanced =
        played.stream()
            .filter(
                row ->
                    Stream.of(losing, numbers, withCopies)
                        .anyMatch(some -> sum(mapping, some, row) == 0))
            .count();
    if (2 * balanced > played.size()
        || (mapping.layout == Layout.WINNER_AND_FAAN && losing.size() > 1)) {
      throw ask("reading.unused-results", losing.get(0));
    } else if (!losing.isEmpty() && mapping.figures().size() > 1) {
      findings.warn(
          "reading.left-out", losing.get(0).letter(), Refusal.quote(losing.get(0).heading()));
    }
  }

  /** Checks a name that was read from a row, unless the organiser chose the columns of names. */
  static void name(Mapping mapping, String name, int row) {
    boolean chosen =
        mapping.choices.columns().containsValue(ColumnRole.NAME)
            || mapping.choices.columns().containsValue(ColumnRole.PLAYER);
    if (!chosen && (isNoName(name) || name.matches("[^@ ]+@[^@ ]+\\.[a-z]+"))) {
      throw Fault.AMBIGUOUS_SHEET.at("column", "reading.not-a-name", row, Refusal.quote(name));
    }
  }

  private static long sum(Mapping mapping, List<Column> columns, Cells row) {
    return columns.stream().mapToLong(column -> mapping.roughly(column.in(row))).sum();
  }

  private static Refusal ask(String key, Column column) {
    return Fault.AMBIGUOUS_SHEET.at(
        "column", key, column.letter(), Refusal.quote(column.heading()));
  }
}
