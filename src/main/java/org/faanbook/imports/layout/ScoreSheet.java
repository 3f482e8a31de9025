package org.faanbook.imports.layout;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.file.Tab;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/**
 * The hands in a file.
 *
 * @param digest the same for the same cells, however they were saved
 * @param undated whether the file gives no date, so that its hands have the chosen one or today's
 */
public record ScoreSheet(Layout layout, List<SheetHand> hands, String digest, boolean undated) {
  /**
   * Reads a file, or refuses it with the cause.
   *
   * @param rules which price hands that have no amounts, and check those that have faan as well
   * @param now in the club's time zone, which dates timestamps and a sheet that has no dates
   */
  public static ScoreSheet read(
      Path file, Choices choices, Rules rules, ZonedDateTime now, Findings findings)
      throws IOException {
    Tab tab =
        Tabs.open(
            file, choices, true, each -> fit(LayoutDetector.propose(each, choices)), findings);
    Mapping mapping = LayoutDetector.propose(tab, choices);
    findings.mapping = mapping;
    mapping.above.forEach(row -> findings.unusedRows.put(row.number(), Unused.TITLE));
    Layout layout = SenseChecks.layout(mapping);
    describe(mapping, findings);
    boolean wholeGames =
        layout != Layout.COLUMN_PER_PLAYER
            && Stream.of(ColumnRole.HAND, ColumnRole.FAAN, ColumnRole.WINNER)
                .noneMatch(mapping::has);
    Sittings sittings = new Sittings(mapping, wholeGames, now, findings);
    List<RowDetector.Result> results = new RowDetector(mapping, sittings, findings).results();
    SenseChecks.unusedResults(mapping, results, findings);
    List<SheetHand> hands =
        layout == Layout.WINNER_AND_FAAN
            ? new PricedRows(mapping, rules, findings).read(results)
            : new AmountRows(mapping, wholeGames, findings).read(results);
    if (hands.isEmpty()) {
      throw Fault.UNREADABLE_SHEET.because("reading.no-rows", mapping.header.number());
    }
    SheetLimits.check(hands.size(), SheetLimits.ROWS, "reading.too-many-rows");
    Map<String, Integer> firstRows = new LinkedHashMap<>();
    hands.forEach(
        hand -> hand.shares().forEach(share -> firstRows.putIfAbsent(share.name(), hand.row())));
    firstRows.forEach((name, row) -> SenseChecks.name(mapping, name, row));
    if (layout == Layout.COLUMN_PER_PLAYER) {
      hands = RunningTotals.resolve(hands, mapping, findings);
    }
    for (SheetHand hand : hands) {
      if (hand.imbalance().signum() != 0) {
        findings.warn("reading.unbalanced", hand.row(), hand.imbalance().toString());
      } else if (layout != Layout.WINNER_AND_FAAN) {
        checkFaan(hand, rules, findings);
      }
    }
    return new ScoreSheet(
        layout,
        SharedSeats.resolve(hands, firstRows, choices.split(), findings),
        tab.digest(),
        sittings.undated());
  }

  /** A tab with players down its side is often only the standings of another tab's hands. */
  private static int fit(Mapping mapping) {
    return mapping.layout == null || mapping.body.isEmpty()
        ? 0
        : mapping.transposed || mapping.start != 0 ? 1 : 2;
  }

  /** Warns of whatever the mapping assumes that the organiser did not choose. */
  private static void describe(Mapping mapping, Findings findings) {
    if (mapping.transposed && mapping.choices.transpose() == null) {
      findings.warn("reading.transposed");
    }
    if (mapping.start != 0 && mapping.choices.start() == null) {
      findings.warn("reading.chips", new Points(mapping.start).toString());
    }
    mapping.above.stream()
        .filter(LayoutDetector::looksPlayed)
        .forEach(row -> findings.warn("reading.above-header", row.number()));
  }

  /** Only the winner's gain is checked, because clubs differ in how the losers share it. */
  private static void checkFaan(SheetHand hand, Rules rules, Findings findings) {
    List<SheetHand.Share> winners =
        hand.shares().stream().filter(share -> share.part().wins()).toList();
    if (hand.faan() == null || winners.size() != 1) {
      return;
    }
    Points onDiscard = gain(hand.faan(), Wind.SOUTH, rules);
    Points selfDrawn = gain(hand.faan(), null, rules);
    Points gained = winners.get(0).points();
    if (!gained.equals(onDiscard) && !gained.equals(selfDrawn)) {
      findings.warn(
          "reading.other-faan",
          hand.row(),
          hand.faan(),
          gained.toString(),
          onDiscard.toString(),
          selfDrawn.toString());
    }
  }

  private static Points gain(int faan, @Nullable Wind discarder, Rules rules) {
    return PricedRows.payments(Wind.EAST, discarder, null, faan, rules)
        .getOrDefault(Wind.EAST, Points.ZERO);
  }
}
