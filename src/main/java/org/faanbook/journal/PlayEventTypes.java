package org.faanbook.journal;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.competition.AttendanceChanged;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.competition.GamePlaced;
import org.faanbook.game.GameEvent;
import org.faanbook.game.SideButtonsSet;
import org.jspecify.annotations.Nullable;

/** The events of competitions and their games. */
final class PlayEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("competition-created", 2, CompetitionCreated.class),
          EventType.narrower("competition-created", 1, CompetitionCreated.class),
          EventType.current("competition-amended", 2, CompetitionEvent.Amended.class),
          EventType.narrower("competition-amended", 1, CompetitionEvent.Amended.class),
          EventType.current("competition-voided", 1, CompetitionEvent.Voided.class),
          EventType.current("competition-restored", 1, CompetitionEvent.Restored.class),
          EventType.current("game-placed", 1, GamePlaced.class),
          EventType.current("attendance-changed", 1, AttendanceChanged.class),
          EventType.old("game-started", 1, StartedV1.class, StartedV1::upcast),
          EventType.current("game-started", 2, GameEvent.Started.class),
          EventType.current("side-payment-made", 1, GameEvent.SidePaid.class),
          EventType.current("side-payment-voided", 1, GameEvent.SidePaymentVoided.class),
          EventType.current("side-buttons-set", 1, SideButtonsSet.class),
          EventType.current("hand-recorded", 2, GameEvent.HandRecorded.class),
          EventType.narrower("hand-recorded", 1, GameEvent.HandRecorded.class),
          EventType.current("hand-corrected", 2, GameEvent.HandCorrected.class),
          EventType.narrower("hand-corrected", 1, GameEvent.HandCorrected.class),
          EventType.current("chair-taken", 1, GameEvent.ChairTaken.class),
          EventType.current("deal-set", 1, GameEvent.DealSet.class),
          EventType.current("seats-swapped", 2, GameEvent.SeatsSwapped.class),
          EventType.narrower("seats-swapped", 1, GameEvent.SeatsSwapped.class),
          EventType.current("game-reseated", 1, GameEvent.Reseated.class),
          EventType.current("game-cancelled", 1, GameEvent.Cancelled.class),
          EventType.current("totals-entered", 1, GameEvent.TotalsEntered.class),
          EventType.current("hands-repriced", 2, GameEvent.Repriced.class),
          EventType.narrower("hands-repriced", 1, GameEvent.Repriced.class),
          EventType.current("game-voided", 1, GameEvent.Voided.class),
          EventType.current("game-restored", 1, GameEvent.Restored.class),
          EventType.current("game-resumed", 1, GameEvent.Resumed.class),
          EventType.current("game-finished", 1, GameEvent.Finished.class));

  private PlayEventTypes() {}

  /** Version 1 always has four chairs, and is never a drop-in game. */
  private record StartedV1(
      UUID game,
      UUID competition,
      List<UUID> chairs,
      @Nullable Integer round,
      @Nullable Integer table) {
    Event upcast() {
      return new GameEvent.Started(game, competition, chairs, round, table);
    }
  }
}
