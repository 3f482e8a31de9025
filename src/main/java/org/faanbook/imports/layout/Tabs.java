package org.faanbook.imports.layout;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import org.faanbook.imports.file.SheetFile;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.imports.file.Tab;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Chooses the tab of a file that is read. */
final class Tabs {
  private Tabs() {}

  /**
   * Reads a text file, the chosen tab of a workbook, or else the first of the tabs that fit best.
   *
   * @param severalColumns whether a row of text without separators is split at its spaces
   * @param fit how well a tab's first rows fit what is being imported, where 0 is not at all
   */
  static Tab open(
      Path path, Choices choices, boolean severalColumns, ToIntFunction<Tab> fit, Findings findings)
      throws IOException {
    Tab tab;
    try (SheetFile file = new SheetFile(path, choices.encoding())) {
      findings.encoding = file.encoding();
      findings.tabs = file.tabs();
      if (findings.tabs.isEmpty()) {
        tab = file.readText(severalColumns);
      } else {
        int number = choices.tab() == null ? best(file, fit, findings) : choices.tab();
        if (number > findings.tabs.size()) {
          throw Fault.BAD_VALUE.at("tab", "value.range", "tab", 1, findings.tabs.size());
        }
        findings.tab = number;
        tab = file.readTab(number - 1, Integer.MAX_VALUE);
      }
    }
    if (tab.rows().isEmpty()) {
      throw Fault.UNREADABLE_SHEET.because("reading.empty");
    } else if (!tab.hiddenRows().isEmpty()) {
      findings.warn("reading.hidden-rows", tab.hiddenRows().size(), tab.hiddenRows().get(0));
    }
    return tab;
  }

  private static int best(SheetFile file, ToIntFunction<Tab> fit, Findings findings) {
    int[] fits = new int[findings.tabs.size()];
    int best = 0;
    for (int index = 0; index < fits.length && fits.length > 1; index++) {
      try {
        Tab top = file.readTab(index, SheetLimits.HEADER_ROWS);
        fits[index] = top.rows().isEmpty() ? 0 : fit.applyAsInt(top);
      } catch (Refusal unfit) {
        // A tab that is too large does not stop another from being read, but it is mentioned.
        fits[index] = unfit.fault() == Fault.TOO_LARGE ? -1 : 0;
      }
      best = fits[index] > Math.max(fits[best], 0) ? index : best;
    }
    for (int index = 0; index < fits.length; index++) {
      if (index != best && fits[index] != 0) {
        findings.warn(
            fits[index] < 0 ? "reading.large-tab" : "reading.other-tab",
            index + 1,
            findings.tabs.get(index));
      }
    }
    return best + 1;
  }
}
