package org.faanbook.imports;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of a sheet with the hands that the books have, imported or logged at the table.
 * Each hand is paired at most once, so two equal hands in one night stay two. What is left on both
 * sides is judged by {@link Differences}.
 */
final class Repeats {
  /** So many equal hands in the same order are no coincidence. */
  private static final int CONVINCING = 3;

  private final List<SheetLine> lines;
  private final List<KnownHand> books;
  private final @Nullable KnownHand[] twins;
  private final Set<KnownHand> paired = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<UUID> series = new HashSet<>();
  private final Map<Integer, Integer> lineAtRow = new HashMap<>();
  private final Map<List<HandPrint>, Integer> rowOfRun = new HashMap<>();
  private final Map<HandPrint, List<Integer>> rowsOfPrint = new HashMap<>();
  private int lastShift;
  private @Nullable SheetLine moved;
  private @Nullable KnownHand movedFrom;

  /** What to do where a sheet is partly in the books, and partly differs from them. */
  enum Overlap implements Coded {
    SKIP,
    ADD
  }

  private record Key(LocalDate date, int row, HandPrint print) {}

  /** A line of the sheet, by its index, and the hand that it repeats. */
  private record Pair(int line, KnownHand hand) {}

  /** The hands that one import brought, to one night or to all. */
  private record Batch(KnownHand.Source source, @Nullable UUID night) {}

  /** The hands of the books come in the order in which they were recorded. */
  Repeats(List<SheetLine> lines, boolean undated, List<KnownHand> books) {
    this.lines = lines;
    this.books = books;
    twins = new KnownHand[lines.size()];
    if (undated) {
      pairUndated();
    }
    pairBy(hand -> new Key(hand.date(), hand.row(), hand.print()), true);
    pairBy(hand -> new Key(hand.date(), 0, hand.print()), false);
    pairBy(hand -> new Key(hand.night().date(), 0, hand.print()), false);
    pairMoved();
  }

  /** The hand that the line at this index repeats; null if the line is new. */
  @Nullable KnownHand twinOf(int line) {
    return twins[line];
  }

  List<KnownHand> repeated() {
    return books.stream().filter(paired::contains).toList();
  }

  /** The hands that count in the books and that the sheet does not have. */
  List<KnownHand> lacking() {
    return books.stream().filter(hand -> !paired.contains(hand) && !hand.night().voided()).toList();
  }

  /** The earlier sheets that this one repeats hands of, and so continues. */
  Set<UUID> series() {
    return series;
  }

  /** Asks the organiser if rows were paired with hands of another date on uncertain evidence. */
  void requireSameDates() {
    if (moved != null && movedFrom != null) {
      throw Fault.AMBIGUOUS_SHEET.at(
          "overlap",
          "again.other-date",
          moved.row(),
          moved.date().toString(),
          movedFrom.night().date().toString());
    }
  }

  private void pairBy(Function<KnownHand, Key> keyOf, boolean byRow) {
    Map<Key, Deque<KnownHand>> waiting = new HashMap<>();
    for (KnownHand hand : books) {
      if (!paired.contains(hand)) {
        waiting.computeIfAbsent(keyOf.apply(hand), key -> new ArrayDeque<>(1)).add(hand);
      }
    }
    for (int index = 0; index < twins.length && !waiting.isEmpty(); index++) {
      SheetLine line = lines.get(index);
      Deque<KnownHand> equal =
          waiting.get(new Key(line.date(), byRow ? line.row() : 0, line.print()));
      if (twins[index] == null && equal != null && !equal.isEmpty()) {
        pair(new Pair(index, equal.remove()));
      }
    }
  }

  /**
   * A sheet without dates gets another date each time, so its hands are known by their order. One
   * or two hands turn up in many a sheet, so they count only with others of their series, or else
   * after asking.
   */
  private void pairUndated() {
    List<Pair> found = new ArrayList<>();
    for (List<KnownHand> hands : batches(KnownHand::isUndated, false)) {
      boolean expected = hands.get(0).isFrom(series);
      if (expected || hands.size() >= CONVINCING || found.isEmpty()) {
        List<Pair> pairs = align(hands);
        if (hands.size() < CONVINCING && pairs.size() < hands.size()) {
          pairs = anywhere(hands).orElse(pairs);
        }
        if (expected || 2 * pairs.size() >= hands.size()) {
          pairs.forEach(this::pair);
          found.addAll(pairs);
        }
      }
    }
    if (found.size() < CONVINCING) {
      found.forEach(this::noteIfMoved);
    }
    pairReordered();
  }

  /** If an undated sheet has every hand of its series, it does not matter where the rest stand. */
  private void pairReordered() {
    Map<HandPrint, Deque<KnownHand>> waiting = new HashMap<>();
    for (KnownHand hand : books) {
      if (hand.isUndated() && hand.isFrom(series) && !paired.contains(hand)) {
        waiting.computeIfAbsent(hand.print(), print -> new ArrayDeque<>(1)).add(hand);
      }
    }
    List<Pair> pairs = new ArrayList<>();
    for (int index = 0; index < twins.length; index++) {
      Deque<KnownHand> equal = waiting.get(lines.get(index).print());
      if (twins[index] == null && equal != null && !equal.isEmpty()) {
        pairs.add(new Pair(index, equal.remove()));
      }
    }
    if (waiting.values().stream().allMatch(Deque::isEmpty)) {
      pairs.forEach(this::pair);
    }
  }

  /** Finds these few hands one after another among the new lines. */
  private Optional<List<Pair>> anywhere(List<KnownHand> hands) {
    KnownHand first = hands.get(0);
    return rowsOfPrint.getOrDefault(first.print(), List.of()).stream()
        .map(row -> follow(hands, row - first.row()))
        .filter(pairs -> pairs.size() == hands.size())
        .findFirst();
  }

  /** A night whose date was corrected in the sheet comes again whole, under the other date. */
  private void pairMoved() {
    for (List<KnownHand> hands : batches(hand -> true, true)) {
      if (hands.size() >= CONVINCING || hands.get(0).isFrom(series)) {
        List<Pair> pairs = align(hands);
        if (pairs.size() == hands.size()) {
          pairs.forEach(this::pair);
          pairs.forEach(this::noteIfMoved);
        }
      }
    }
  }

  /** The imported hands that are still unpaired. The longest come first, as the best evidence. */
  private List<List<KnownHand>> batches(Predicate<KnownHand> wanted, boolean byNight) {
    Map<Batch, List<KnownHand>> batches = new LinkedHashMap<>();
    for (KnownHand hand : books) {
      if (hand.source() != null && !paired.contains(hand) && wanted.test(hand)) {
        batches
            .computeIfAbsent(
                new Batch(hand.source(), byNight ? hand.night().id() : null),
                batch -> new ArrayList<>())
            .add(hand);
      }
    }
    if (!batches.isEmpty()) {
      indexNewLines();
    }
    return batches.values().stream()
        .sorted(Comparator.<List<KnownHand>>comparingInt(List::size).reversed())
        .toList();
  }

  private void indexNewLines() {
    rowOfRun.clear();
    rowsOfPrint.clear();
    for (int index = 0; index < twins.length; index++) {
      if (twins[index] == null) {
        SheetLine line = lines.get(index);
        lineAtRow.putIfAbsent(line.row(), index);
        rowsOfPrint.computeIfAbsent(line.print(), print -> new ArrayList<>(1)).add(line.row());
        List<SheetLine> run = lines.subList(index, Math.min(index + CONVINCING, twins.length));
        rowOfRun.putIfAbsent(run.stream().map(SheetLine::print).toList(), run.get(0).row());
      }
    }
  }

  /**
   * Finds as many of these hands as it can among the new lines, in the rows that they had or all
   * shifted alike. An inserted row shifts only those below it, so a run of three at any point in
   * the batch sets the shift from there on.
   */
  private List<Pair> align(List<KnownHand> hands) {
    List<Pair> best = List.of();
    int bestShift = lastShift;
    for (int shift : List.of(lastShift, 0, lines.get(0).row() - hands.get(0).row())) {
      List<Pair> pairs = follow(hands, shift);
      if (pairs.size() > best.size()) {
        best = pairs;
        Pair last = pairs.get(pairs.size() - 1);
        bestShift = lines.get(last.line()).row() - last.hand().row();
      }
    }
    lastShift = 2 * best.size() >= hands.size() ? bestShift : lastShift;
    return best;
  }

  private List<Pair> follow(List<KnownHand> hands, int firstShift) {
    List<Pair> pairs = new ArrayList<>();
    Set<Integer> taken = new HashSet<>();
    int shift = firstShift;
    for (int at = 0; at < hands.size(); at++) {
      KnownHand hand = hands.get(at);
      if (newLineWith(hand, shift) == null && at + CONVINCING <= hands.size()) {
        Integer row =
            rowOfRun.get(
                hands.subList(at, at + CONVINCING).stream().map(KnownHand::print).toList());
        shift = row != null && isNear(row - hand.row() - shift, pairs) ? row - hand.row() : shift;
      }
      Integer line = newLineWith(hand, shift);
      if (line != null && taken.add(line)) {
        pairs.add(new Pair(line, hand));
      }
    }
    return pairs;
  }

  /**
   * In a long sheet any three hands come again somewhere, so the shift may only change a little.
   */
  private static boolean isNear(int change, List<Pair> soFar) {
    return soFar.isEmpty() || Math.abs(change) <= 2 * CONVINCING;
  }

  private @Nullable Integer newLineWith(KnownHand hand, int shift) {
    Integer line = lineAtRow.get(hand.row() + shift);
    return line != null && twins[line] == null && lines.get(line).print().equals(hand.print())
        ? line
        : null;
  }

  private void pair(Pair pair) {
    twins[pair.line()] = pair.hand();
    paired.add(pair.hand());
    if (pair.hand().source() != null) {
      series.add(pair.hand().source().series());
    }
  }

  private void noteIfMoved(Pair pair) {
    if (moved == null && !pair.hand().isOn(lines.get(pair.line()).date())) {
      moved = lines.get(pair.line());
      movedFrom = pair.hand();
    }
  }
}
