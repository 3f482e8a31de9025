package org.faanbook.imports.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.imports.cells.Amounts;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.imports.file.Cells;
import org.faanbook.imports.file.SheetLimits;

/**
 * The arithmetic of {@link LayoutDetector}: the players' columns are those whose rows add up to
 * zero.
 */
final class Balancing {
  /** Pairs of columns are tried together only among so many. */
  private static final int MAX_PAIRED = 24;

  private static final int MAX_STEPS = 32;

  /** Two players' columns can look related by chance, but a whole table's cannot. */
  private static final int FEWEST_TO_TELL = 3;

  private final Mapping mapping;
  private final List<Cells> rows;
  private List<Figures> candidates = List.of();
  private long percent;

  /** Some columns, and what each row comes to in them. */
  private final class Selection {
    final Set<Figures> chosen = new HashSet<>();
    final long[] sums = new long[rows.size()];
    final int[] moved = new int[rows.size()];
    final int[] filled = new int[rows.size()];
    int balanced;

    /** Starts from some columns, and adds or drops others for as long as more rows then balance. */
    Selection(Predicate<Figures> start) {
      candidates.stream().filter(each -> isForced(each) || start.test(each)).forEach(this::toggle);
      List<Figures> free = free();
      List<List<Figures>> singles = free.stream().map(List::of).toList();
      List<List<Figures>> pairs = new ArrayList<>();
      for (int one = 0; one < free.size() && free.size() <= MAX_PAIRED; one++) {
        for (int other = 0; other < one; other++) {
          pairs.add(List.of(free.get(one), free.get(other)));
        }
      }
      int steps = 0;
      while (steps < MAX_STEPS && balanced < rows.size() && (improve(singles) || improve(pairs))) {
        steps++;
      }
    }

    void toggle(Figures column) {
      int sign = chosen.remove(column) ? -1 : 1;
      if (sign > 0) {
        chosen.add(column);
      }
      for (int row = column.filled.nextSetBit(0);
          row >= 0;
          row = column.filled.nextSetBit(row + 1)) {
        balanced -= sums[row] == 0 && moved[row] > 0 ? 1 : 0;
        sums[row] += sign * column.values[row];
        moved[row] += column.values[row] == 0 ? 0 : sign;
        filled[row] += sign;
        balanced += sums[row] == 0 && moved[row] > 0 ? 1 : 0;
      }
    }

    int balancedWith(List<Figures> toggled) {
      toggled.forEach(this::toggle);
      int result = balanced;
      toggled.forEach(this::toggle);
      return result;
    }

    long losers() {
      return chosen.stream().filter(Figures::hasLoss).count();
    }

    private boolean improve(List<List<Figures>> moves) {
      int before = balanced;
      moves.stream()
          .max(Comparator.comparingInt(this::balancedWith))
          .filter(move -> balancedWith(move) > before)
          .ifPresent(move -> move.forEach(this::toggle));
      return balanced > before;
    }
  }

  Balancing(Mapping mapping, List<Cells> rows) {
    this.mapping = mapping;
    this.rows = rows;
  }

  /** The percentage of rows that balance in the columns that were found. */
  long percent() {
    return percent;
  }

  /** Takes the columns that the headings name, and notes which spare ones only restate them. */
  void keep(List<Column> named, List<Column> spare) {
    findStack(named);
    List<Figures> used = figures(named);
    figures(spare).forEach(each -> explain(each, used));
  }

  /** The players' columns among these. It is empty where no columns look like a table's. */
  List<Column> search(List<Column> columns) {
    // Beside winners and faan, two columns of numbers are too few to be chip counts.
    if (columns.size() > (mapping.has(ColumnRole.WINNER) ? 2 : 1)) {
      findStack(columns);
    }
    candidates = withoutRestatements(figures(columns));
    Selection best =
        Collections.max(
            List.of(new Selection(Figures::hasLoss), new Selection(each -> true)),
            Comparator.<Selection>comparingInt(each -> each.balanced)
                .thenComparingLong(Selection::losers));
    tidy(best);
    percent =
        100L
            * best.balanced
            / Math.max(1, Arrays.stream(best.moved).filter(count -> count > 0).count());
    // Where few rows balance, these must plainly be one table's columns. Each row is then flagged.
    boolean oneTable =
        best.losers() == candidates.stream().filter(Figures::hasLoss).count()
            && Arrays.stream(best.filled).allMatch(count -> count <= Mapping.SEATS);
    return candidates.stream().anyMatch(this::isForced)
            || (best.losers() > 0 && (percent >= 50 || oneTable))
        ? candidates.stream().filter(best.chosen::contains).map(each -> each.column).toList()
        : List.of();
  }

  /** Drops columns that add nothing or stand in rows of their own, and fills an empty seat. */
  private void tidy(Selection best) {
    for (Figures column : free()) {
      if (best.chosen.contains(column)
          && !column.hasLoss()
          && best.balancedWith(List.of(column)) >= best.balanced) {
        best.toggle(column);
      }
    }
    for (Figures column : free()) {
      boolean alone = column.filled.stream().allMatch(row -> best.filled[row] == 1);
      if (best.chosen.contains(column) ? alone : takesASeat(column, best)) {
        best.toggle(column);
      }
    }
  }

  /** Chip counts average the same round number in nearly every row. */
  private void findStack(List<Column> columns) {
    if (mapping.choices.start() != null) {
      mapping.start = mapping.choices.start().hundredths();
      return;
    }
    List<LongSummaryStatistics> counts =
        (columns.size() == 1
                ? Stream.of(rows.stream().map(columns.get(0)::in))
                : rows.stream()
                    .limit(SheetLimits.SAMPLE)
                    .map(row -> columns.stream().map(column -> column.in(row))))
            .map(
                cells ->
                    cells
                        .filter(Amounts::isNumber)
                        .mapToLong(mapping.amounts::roughly)
                        .summaryStatistics())
            .filter(row -> row.getCount() > 1)
            .toList();
    long round = (counts.size() == 1 ? 50 : 10) * 100L;
    counts.stream()
        .filter(row -> row.getSum() > 0 && row.getSum() % (round * row.getCount()) == 0)
        .collect(Collectors.groupingBy(row -> row.getSum() / row.getCount(), Collectors.counting()))
        .forEach(
            (stack, agreeing) ->
                mapping.start = 3 * agreeing >= 2L * counts.size() ? stack : mapping.start);
  }

  /** Drops second columns for the same players, and running totals under any heading. */
  private List<Figures> withoutRestatements(List<Figures> all) {
    Map<String, Set<Figures>> byAddition = new HashMap<>();
    all.forEach(
        each ->
            all.forEach(
                other ->
                    byAddition
                        .computeIfAbsent(each.addedTo(other), words -> new HashSet<>())
                        .add(each)));
    byAddition.remove("");
    List<Figures> kept = new ArrayList<>(all);
    byAddition.values().stream()
        .filter(group -> group.size() >= Math.max(FEWEST_TO_TELL, all.size() / 4))
        .forEach(
            group ->
                group.forEach(
                    each ->
                        drop(
                            each,
                            all.stream().filter(other -> !each.addedTo(other).isEmpty()).toList(),
                            kept)));
    for (Figures each : List.copyOf(kept)) {
      List<Figures> rivals =
          kept.stream()
              .filter(
                  other ->
                      !other.equals(each)
                          && !each.owner.isEmpty()
                          && other.owner.equals(each.owner)
                          && other.filled.intersects(each.filled))
              .toList();
      if (!Vocabulary.says(each.column.heading(), "points")
          && rivals.stream().anyMatch(other -> outranks(other, each))) {
        drop(each, rivals, kept);
      }
    }
    // A running total fills its column. Two players who seldom play can match one by chance.
    List<Figures> running =
        kept.stream()
            .filter(
                each ->
                    2 * each.filled.cardinality() > rows.size()
                        && kept.stream().anyMatch(each::addsUp))
            .toList();
    if (running.size() >= FEWEST_TO_TELL && kept.size() >= 2 * FEWEST_TO_TELL) {
      running.forEach(each -> drop(each, all, kept));
    }
    return kept;
  }

  private void drop(Figures each, List<Figures> sources, List<Figures> kept) {
    if (!isForced(each) && kept.remove(each)) {
      mapping.ignore(each.column, Unused.REPEATED);
      explain(each, sources);
    }
  }

  /**
   * Of one player's two columns, the hands are in that which is no running total, or else the
   * fuller.
   */
  private boolean outranks(Figures one, Figures other) {
    int fuller = one.filled.cardinality() - other.filled.cardinality();
    return isForced(one)
        || other.addsUp(one)
        || (!one.addsUp(other)
            && (fuller > 0 || (fuller == 0 && one.column.index() < other.column.index())));
  }

  private void explain(Figures unused, List<Figures> used) {
    if (used.stream().anyMatch(unused::addsUp)) {
      mapping.ignore(unused.column, Unused.RUNNING_TOTAL);
    } else if (used.stream().anyMatch(unused::multiplies)) {
      mapping.ignore(unused.column, Unused.MULTIPLE);
    }
  }

  /**
   * The fourth at a table is a player even if they never paid, or if their one amount is a slip.
   */
  private static boolean takesASeat(Figures column, Selection table) {
    return !column.owner.isEmpty()
        && !(table.balanced > 0 && column.isTally())
        && table.chosen.stream().noneMatch(each -> each.owner.equals(column.owner))
        && column.filled.stream().anyMatch(row -> table.filled[row] > 0)
        && column.filled.stream().allMatch(row -> table.filled[row] < Mapping.SEATS)
        && (2 * table.balancedWith(List.of(column)) >= table.balanced || table.balanced == 1);
  }

  /**
   * The columns that the organiser did not choose, from the right, where statistics usually are.
   */
  private List<Figures> free() {
    List<Figures> free =
        new ArrayList<>(candidates.stream().filter(each -> !isForced(each)).toList());
    Collections.reverse(free);
    return free;
  }

  private boolean isForced(Figures each) {
    return mapping.isChosen(each.column);
  }

  private List<Figures> figures(List<Column> columns) {
    return columns.stream().map(column -> new Figures(column, rows, mapping)).toList();
  }
}
