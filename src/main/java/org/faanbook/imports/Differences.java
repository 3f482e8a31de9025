package org.faanbook.imports;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.imports.layout.Findings;
import org.faanbook.text.Fault;

/**
 * Judges a sheet that has new rows while the books have hands that it lacks. A corrected row cannot
 * be told from a further hand, and adding it would count both versions, so the organiser is asked.
 */
final class Differences {
  private final Repeats repeats;
  private final Findings findings;
  private final boolean asks;
  private final List<SheetLine> fresh = new ArrayList<>();
  private final Map<LocalDate, SheetLine> freshByDate = new HashMap<>();
  private final Map<Table, SheetLine> freshByTable = new HashMap<>();
  private final Map<Integer, SheetLine> freshByRow = new HashMap<>();
  private final Map<HandPrint, SheetLine> freshByPrint = new HashMap<>();
  private final Set<Table> repeatedTables = new HashSet<>();
  private final Set<Table> warnedTables = new HashSet<>();
  private LocalDate firstDate = LocalDate.MAX;
  private LocalDate lastKnownDate = LocalDate.MIN;

  /** Whether the row at the sheet's oldest end is in the books. */
  private final boolean beginsKnown;

  /** Some players on one date. */
  private record Table(LocalDate date, List<UUID> players) {}

  /** If it {@code asks}, a doubt is refused. Otherwise the organiser has settled it already. */
  Differences(List<SheetLine> lines, Repeats repeats, boolean asks, Findings findings) {
    this.repeats = repeats;
    this.asks = asks;
    this.findings = findings;
    List<LocalDate> knownDates = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      SheetLine line = lines.get(index);
      KnownHand twin = repeats.twinOf(index);
      Table table = new Table(line.date(), line.print().players());
      firstDate = line.date().isBefore(firstDate) ? line.date() : firstDate;
      if (twin == null) {
        fresh.add(line);
        freshByDate.putIfAbsent(line.date(), line);
        freshByTable.putIfAbsent(table, line);
        freshByRow.putIfAbsent(line.row(), line);
        freshByPrint.putIfAbsent(line.print(), line);
      } else {
        repeatedTables.add(table);
        lastKnownDate = line.date().isAfter(lastKnownDate) ? line.date() : lastKnownDate;
        knownDates.add(line.date());
      }
    }
    boolean newestFirst =
        !knownDates.isEmpty() && knownDates.get(0).isAfter(knownDates.get(knownDates.size() - 1));
    beginsKnown = repeats.twinOf(newestFirst ? lines.size() - 1 : 0) != null;
  }

  /**
   * Refuses the sheet, or warns.
   *
   * @param displaced players whose names the organiser has matched to somebody else
   */
  void check(boolean undated, Set<UUID> displaced) {
    if (asks) {
      repeats.requireSameDates();
    }
    checkVoided();
    // In a sheet that has only grown, no new row is dated before an old one.
    SheetLine inserted =
        fresh.stream()
            .filter(line -> undated || line.date().isBefore(lastKnownDate))
            .findFirst()
            .orElse(null);
    int lacking = 0;
    for (KnownHand hand : repeats.lacking()) {
      if (!hand.isFrom(repeats.series())) {
        checkOtherSheet(hand, hand.date(), displaced);
        checkOtherSheet(hand, hand.night().date(), displaced);
        continue;
      }
      lacking++;
      if (inserted != null || !wasDropped(hand)) {
        Stream.of(
                freshByRow.get(hand.row()),
                freshByDate.get(hand.date()),
                freshByDate.get(hand.night().date()),
                freshByPrint.get(hand.print()),
                inserted)
            .filter(Objects::nonNull)
            .findFirst()
            .ifPresent(line -> ask(line, hand));
      }
    }
    if (lacking > 0) {
      findings.warn("again.lacking", lacking);
    }
  }

  /** Some clubs delete a sheet's oldest nights as they add new ones. */
  private boolean wasDropped(KnownHand hand) {
    SheetLine equal = freshByPrint.get(hand.print());
    return beginsKnown
        && hand.date().isBefore(firstDate)
        && (equal == null || equal.date().isAfter(lastKnownDate));
  }

  /** Checks a hand that was logged at the table, or that came with a sheet that shares no hand. */
  private void checkOtherSheet(KnownHand hand, LocalDate date, Set<UUID> displaced) {
    SheetLine onDate = freshByDate.get(date);
    if (onDate == null) {
      return;
    }
    Table table = new Table(date, hand.print().players());
    SheetLine atTable = freshByTable.get(table);
    SheetLine inRow = freshByRow.get(hand.row());
    if (atTable != null) {
      if (hand.source() != null || repeatedTables.contains(table)) {
        ask(atTable, hand);
      }
      if (warnedTables.add(table)) {
        findings.warn("import.same-night", atTable.row(), date.toString());
      }
    } else if (inRow != null
        && inRow.date().equals(date)
        && inRow.print().resembles(hand.print())) {
      ask(inRow, hand);
    } else if (hand.source() != null && table.players().stream().anyMatch(displaced::contains)) {
      ask(onDate, hand);
    }
  }

  /** The hands of a voided night are not added again, because restoring it would double them. */
  private void checkVoided() {
    Set<KnownHand.Night> voided = new LinkedHashSet<>();
    for (KnownHand hand : repeats.repeated()) {
      if (hand.night().voided() && voided.add(hand.night())) {
        SheetLine added = freshByDate.get(hand.date());
        if (asks && added != null) {
          throw Fault.AMBIGUOUS_SHEET.at(
              "overlap", "again.voided-grown", added.row(), hand.night().date().toString());
        }
        findings.warn("again.voided", hand.night().date().toString());
      }
    }
  }

  private void ask(SheetLine line, KnownHand hand) {
    if (asks) {
      throw Fault.AMBIGUOUS_SHEET.at(
          "overlap",
          hand.source() == null ? "import.changed-night" : "again.corrected",
          line.row(),
          hand.night().date().toString(),
          hand.row());
    }
  }
}
