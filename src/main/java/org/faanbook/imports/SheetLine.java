package org.faanbook.imports;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.faanbook.imports.layout.SheetHand;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;

/** A hand of a sheet, once its names have been matched to players. */
record SheetLine(SheetHand hand, HandPrint print) {
  /** Refuses a hand in which two names are one player. */
  static SheetLine of(SheetHand hand, NameMatches names) {
    Map<UUID, Points> amounts = new HashMap<>();
    for (SheetHand.Share share : hand.shares()) {
      NameMatches.Match match = names.of(share.name());
      if (amounts.put(match.player(), share.points()) != null) {
        throw Fault.AMBIGUOUS_SHEET.at(
            "column", "import.twice-in-row", hand.row(), match.playerName());
      }
    }
    return new SheetLine(hand, new HandPrint(amounts));
  }

  int row() {
    return hand.row();
  }

  LocalDate date() {
    return hand.sitting().date();
  }
}
