package org.faanbook.imports.layout;

import static org.faanbook.imports.layout.ColumnRole.CLUB;
import static org.faanbook.imports.layout.ColumnRole.DATE;
import static org.faanbook.imports.layout.ColumnRole.FAAN;
import static org.faanbook.imports.layout.ColumnRole.GAME;
import static org.faanbook.imports.layout.ColumnRole.HAND;
import static org.faanbook.imports.layout.ColumnRole.IGNORED;
import static org.faanbook.imports.layout.ColumnRole.METHOD;
import static org.faanbook.imports.layout.ColumnRole.NAME;
import static org.faanbook.imports.layout.ColumnRole.PLAYER;
import static org.faanbook.imports.layout.ColumnRole.POINTS;
import static org.faanbook.imports.layout.ColumnRole.ROUND;
import static org.faanbook.imports.layout.ColumnRole.WINNER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.DateCells;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.file.Tab;
import org.jspecify.annotations.Nullable;

/**
 * Proposes a score sheet's mapping: from the organiser's choices first, its headings second and its
 * arithmetic last. It refuses nothing; {@link SenseChecks} judges what it proposes.
 */
final class LayoutDetector {
  private static final int ROWS_BELOW = 20;
  private static final Set<ColumnRole> REPEATABLE =
      EnumSet.of(PLAYER, NAME, POINTS, GAME, ROUND, IGNORED);

  private final Mapping mapping;
  private final List<Cells> unlabelled;

  /** The percentage of rows in which the players' columns add up to zero. */
  private long balance;

  private LayoutDetector(Tab tab, Choices choices, boolean transposed) {
    mapping =
        new Mapping(
            tab,
            choices,
            Mapping.headerIndex(tab, choices, index -> headerWeight(tab.rows(), index)));
    mapping.transposed = transposed;
    if (transposed) {
      // The corner's "Name" headed the players, who are now the header. Below it are the hands'
      // labels.
      mapping.all(NAME).stream()
          .filter(column -> !mapping.isChosen(column))
          .limit(1)
          .forEach(column -> mapping.set(column, HAND));
    }
    findByContent(DATE, DateCells::isDay);
    findByContent(METHOD, cell -> Vocabulary.says(cell, "method"));
    unlabelled = mapping.body.stream().filter(row -> mapping.labelOf(row) == null).toList();
    mapping.layout = findLayout();
    Set<ColumnRole> seen = new HashSet<>(choices.columns().values());
    for (Column column : List.copyOf(mapping.columns)) {
      if (!REPEATABLE.contains(column.role())
          && !mapping.isChosen(column)
          && !seen.add(column.role())) {
        mapping.ignore(column, Unused.REPEATED);
      }
    }
  }

  static Mapping propose(Tab tab, Choices choices) {
    boolean transpose = choices.transpose() == null ? playersRunDown(tab) : choices.transpose();
    return new LayoutDetector(transpose ? tab.transposed() : tab, choices, transpose).mapping;
  }

  /**
   * This ignores the organiser's choices, so that choosing a column never turns the sheet round.
   */
  private static boolean playersRunDown(Tab tab) {
    if (!tab.canTranspose()) {
      return false;
    }
    LayoutDetector turned = new LayoutDetector(tab.transposed(), Choices.NONE, true);
    if (turned.mapping.layout != Layout.COLUMN_PER_PLAYER
        || turned.balance < 50
        || turned.mapping.figures().stream()
            .map(Column::heading)
            .anyMatch(
                name -> name.isEmpty() || Amounts.isNumber(name) || SenseChecks.isNoName(name))) {
      return false;
    }
    LayoutDetector straight = new LayoutDetector(tab, Choices.NONE, false);
    if (straight.mapping.all(DATE).stream().flatMap(straight.mapping::sample).distinct().count()
        > 1) {
      return false;
    }
    return straight.mapping.layout == null
        || straight.mapping.header.stream()
            .anyMatch(
                heading -> SenseChecks.isNoName(heading) || heading.matches("[RGH#]?[0-9]{1,2}"))
        || (straight.mapping.layout == Layout.COLUMN_PER_PLAYER
            && straight.balance < turned.balance);
  }

  /** Known headings count double, and other words count where they stand above numbers. */
  private static int headerWeight(List<Cells> rows, int index) {
    Cells row = rows.get(index);
    List<Cells> below = rows.subList(index + 1, Math.min(rows.size(), index + ROWS_BELOW));
    Map<String, Integer> weights = new HashMap<>();
    int figures = 0;
    for (int each = 0; each < row.size(); each++) {
      int column = each;
      String cell = row.get(column);
      if (Amounts.isNumber(cell) || DateCells.isDate(cell)) {
        figures++;
      } else if (ColumnRole.named(cell).isPresent()) {
        weights.put(cell, 2);
      } else if (!Vocabulary.isNothing(cell)
          && below.stream().anyMatch(other -> Amounts.isNumber(other.get(column)))) {
        weights.put(cell, 1);
      }
    }
    int weight = weights.values().stream().mapToInt(Integer::intValue).sum() - figures;
    // A second header, or a table of statistics, comes after some hands.
    return weight > 2 && rows.subList(0, index).stream().anyMatch(LayoutDetector::looksPlayed)
        ? 2
        : weight;
  }

  static boolean looksPlayed(Cells row) {
    return row.stream().anyMatch(Amounts::isNegative)
        && row.stream().filter(Amounts::isNumber).count() >= 3
        && row.stream().noneMatch(cell -> Vocabulary.says(cell, "total"));
  }

  /**
   * Gives a role to the column with the most such cells, if they are at least half of its cells.
   */
  private void findByContent(ColumnRole role, Predicate<String> fits) {
    Column best = null;
    long most = 0;
    for (Column column : mapping.columns) {
      // Dates may stand under "Time", but a few words such as "self-draw" do not make notes a
      // method.
      boolean spare =
          role == DATE
              ? column.role() == IGNORED || (mapping.transposed && column.role() == HAND)
              : column.unused() == Unused.TEXT;
      boolean open =
          !mapping.isChosen(column) && (column.role() == role || (spare && !mapping.has(role)));
      long count = open ? mapping.sample(column).filter(fits).count() : 0;
      if (count > most && 2 * count >= mapping.sample(column).count()) {
        best = column;
        most = count;
      }
    }
    if (best != null && !mapping.choices.columns().containsValue(role)) {
      mapping.all(role).forEach(column -> mapping.ignore(column, Unused.REPEATED));
      mapping.set(best, role);
    }
  }

  private @Nullable Layout findLayout() {
    List<Column> spare = spareNumbers();
    List<Column> names = mapping.all(NAME);
    if (names.size() == 1
        && spare.size() == 1
        && !mapping.has(POINTS)
        && !mapping.has(PLAYER)
        && !mapping.has(WINNER)
        && hasLoss(spare.get(0))) {
      mapping.set(spare.remove(0), POINTS);
    }
    return findLayout(names, mapping.all(POINTS), spare);
  }

  private @Nullable Layout findLayout(List<Column> names, List<Column> points, List<Column> spare) {
    Balancing balancing = new Balancing(mapping, unlabelled);
    boolean headed = !mapping.has(PLAYER) && !points.isEmpty();
    if (headed && names.size() > 1 && points.size() == names.size()) {
      balancing.keep(points, spare);
      return Layout.NAMES_AND_POINTS;
    } else if (headed && names.size() == 1 && spare.stream().filter(this::hasLoss).count() < 3) {
      Column own =
          points.stream()
              .max(Comparator.comparing(mapping::isChosen).thenComparing(this::hasLoss))
              .orElseThrow();
      points.stream()
          .filter(column -> !column.equals(own))
          .forEach(column -> mapping.ignore(column, Unused.REPEATED));
      balancing.keep(List.of(own), spare);
      return Layout.ROW_PER_PLAYER;
    }
    points.forEach(column -> mapping.ignore(column, Unused.UNBALANCED));
    List<Column> players =
        balancing.search(
            Stream.of(mapping.all(PLAYER), spare, names.size() > 1 ? points : List.<Column>of())
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Column::index))
                .toList());
    balance = balancing.percent();
    if (players.size() > 1) {
      return assign(players, names);
    }
    return mapping.has(WINNER) && mapping.has(FAAN) ? Layout.WINNER_AND_FAAN : null;
  }

  /**
   * Amounts belong to the columns of names if there are as many of each, and no name heads them.
   */
  private Layout assign(List<Column> amounts, List<Column> names) {
    boolean bySeat =
        !mapping.has(PLAYER)
            && amounts.size() == names.size()
            && !SenseChecks.namesAny(mapping, names, amounts);
    amounts.forEach(column -> mapping.set(column, bySeat ? POINTS : PLAYER));
    if (bySeat) {
      return Layout.NAMES_AND_POINTS;
    }
    names.forEach(
        column ->
            mapping.ignore(column, mapping.isChosen(column) ? Unused.CHOSEN : Unused.HEADING));
    return Layout.COLUMN_PER_PLAYER;
  }

  /**
   * The numeric columns with no other meaning. Losses show a player even if they are called Fan or
   * East.
   */
  private List<Column> spareNumbers() {
    // Numbers under a heading such as "Player 1" are members' numbers if other columns hold the
    // points.
    boolean seatsAreAmounts =
        mapping.all(NAME).stream()
            .anyMatch(column -> isNumeric(column) && (!mapping.has(POINTS) || hasLoss(column)));
    List<Column> spare = new ArrayList<>();
    for (Column column : List.copyOf(mapping.columns)) {
      boolean open =
          switch (column.role()) {
            case IGNORED ->
                column.unused() == Unused.TEXT
                    || (Vocabulary.says(column.heading(), "also-a-name") && hasLoss(column));
            case NAME -> seatsAreAmounts;
            case DATE, POINTS, CLUB, PLAYER -> false;
            default -> hasLoss(column);
          };
      if (open && !mapping.isChosen(column) && isNumeric(column)) {
        mapping.ignore(column, Unused.UNBALANCED);
        spare.add(column);
      }
    }
    return spare;
  }

  private boolean isNumeric(Column column) {
    List<String> cells =
        unlabelled.stream()
            .map(column::in)
            .filter(
                cell ->
                    !cell.equals(column.heading())
                        && (Amounts.isNumber(cell) || !Vocabulary.isNothing(cell)))
            .limit(SheetLimits.SAMPLE)
            .toList();
    return !cells.isEmpty() && 3 * cells.stream().filter(Amounts::isNumber).count() >= cells.size();
  }

  private boolean hasLoss(Column column) {
    return unlabelled.stream().map(column::in).anyMatch(Amounts::isNegative);
  }
}
