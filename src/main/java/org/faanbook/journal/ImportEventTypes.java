package org.faanbook.journal;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.jspecify.annotations.Nullable;

/** The events of imported sheets. */
final class ImportEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("sheet-imported", 1, ImportEvent.SheetImported.class),
          EventType.current("sheet-read", 1, ImportEvent.SheetRead.class),
          EventType.old("hands-imported", 1, HandsImportedV1.class, HandsImportedV1::upcast),
          EventType.current("hands-imported", 2, ImportEvent.HandsImported.class),
          EventType.old("night-withdrawn", 1, NightWithdrawnV1.class, NightWithdrawnV1::upcast),
          EventType.current("night-withdrawn", 2, ImportEvent.NightWithdrawn.class),
          EventType.current("sheet-undone", 1, ImportEvent.SheetUndone.class));

  private ImportEventTypes() {}

  record HandsImportedV1(UUID sheet, UUID competition, Instant playedAt, List<HandV1> hands) {
    ImportEvent upcast() {
      return new ImportEvent.HandsImported(
          sheet, competition, playedAt, hands.stream().map(HandV1::upcast).toList());
    }
  }

  record HandV1(
      int row, List<ImportedHand.Outcome> outcomes, @Nullable Integer faan, boolean wholeGame) {
    ImportedHand upcast() {
      return new ImportedHand(row, outcomes, faan, wholeGame);
    }
  }

  record NightWithdrawnV1(UUID sheet, UUID competition, Instant playedAt) {
    ImportEvent upcast() {
      return new ImportEvent.NightWithdrawn(sheet, competition, playedAt);
    }
  }
}
