package org.faanbook.imports.layout;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.faanbook.competition.Part;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;

/**
 * A sheet may hold only running totals. Its rows balance too, but taken as hands they would count
 * many times.
 */
final class RunningTotals {
  private static final int FEWEST_TO_TELL = 4;

  private RunningTotals() {}

  /** Asks if the steps between the rows look more like hands than the rows do. */
  static List<SheetHand> resolve(List<SheetHand> rows, Mapping mapping, Findings findings) {
    Boolean running = mapping.choices.running();
    if (running != null) {
      return running ? differences(rows) : rows;
    }
    List<SheetHand> sample = rows.subList(0, Math.min(rows.size(), SheetLimits.SAMPLE));
    List<SheetHand> odd = sample.stream().filter(row -> !hasOneWinner(row)).toList();
    boolean stepsAreHands =
        10 * differences(sample).stream().filter(RunningTotals::hasOneWinner).count()
            >= 9L * sample.size();
    boolean enough = sample.size() >= FEWEST_TO_TELL || mapping.start != 0;
    if (stepsAreHands
        && rows.size() > 1
        && findings.unusedRows.containsValue(Unused.STARTING_STACK)) {
      findings.warn("reading.running-chips");
      return differences(rows);
    } else if (enough && stepsAreHands && 4 * odd.size() >= sample.size()) {
      throw Fault.AMBIGUOUS_SHEET.at("running", "reading.running", odd.get(0).row());
    }
    return rows;
  }

  private static boolean hasOneWinner(SheetHand hand) {
    return hand.shares().stream().filter(share -> share.points().signum() > 0).count() <= 1;
  }

  /**
   * A night starts from zero, unless its first row is a hand only when counted on from the night
   * before.
   */
  private static List<SheetHand> differences(List<SheetHand> rows) {
    List<SheetHand> hands = new ArrayList<>();
    Map<String, Points> before = new HashMap<>();
    LocalDate date = LocalDate.MIN;
    for (SheetHand row : rows) {
      if (!row.sitting().date().equals(date)
          && hasOneWinner(row)
          && (!hasOneWinner(step(row, before)) || size(row) < size(step(row, before)))) {
        before.clear();
      }
      date = row.sitting().date();
      hands.add(step(row, before));
      row.shares().forEach(share -> before.put(share.name(), share.points()));
    }
    return hands;
  }

  private static long size(SheetHand hand) {
    return hand.shares().stream().mapToLong(share -> Math.abs(share.points().hundredths())).sum();
  }

  private static SheetHand step(SheetHand row, Map<String, Points> before) {
    List<SheetHand.Share> shares =
        row.shares().stream()
            .map(
                share ->
                    new SheetHand.Share(
                        share.name(),
                        share
                            .points()
                            .plus(before.getOrDefault(share.name(), Points.ZERO).negated()),
                        Part.SAT))
            .toList();
    return Parts.assign(row.with(shares), null, null);
  }
}
