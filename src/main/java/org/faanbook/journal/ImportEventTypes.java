package org.faanbook.journal;

import java.util.List;
import org.faanbook.competition.ImportEvent;

/** The events of imported sheets. */
final class ImportEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("sheet-imported", 1, ImportEvent.SheetImported.class),
          EventType.current("hands-imported", 1, ImportEvent.HandsImported.class),
          EventType.current("night-withdrawn", 1, ImportEvent.NightWithdrawn.class),
          EventType.current("sheet-undone", 1, ImportEvent.SheetUndone.class));

  private ImportEventTypes() {}
}
