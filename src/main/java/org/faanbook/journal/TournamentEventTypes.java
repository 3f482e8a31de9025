package org.faanbook.journal;

import java.util.List;
import org.faanbook.tournament.TournamentEvent;

/** The events of a tournament. */
final class TournamentEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("format-set", 1, TournamentEvent.FormatSet.class),
          EventType.current("entrants-changed", 1, TournamentEvent.EntrantsChanged.class),
          EventType.current("entrants-removed", 1, TournamentEvent.EntrantsRemoved.class),
          EventType.current("entrant-substituted", 1, TournamentEvent.Substituted.class),
          EventType.current("schedule-loaded", 1, TournamentEvent.ScheduleLoaded.class),
          EventType.current("round-drafted", 1, TournamentEvent.RoundDrafted.class),
          EventType.current("draft-noted", 1, TournamentEvent.DraftNoted.class),
          EventType.current("plan-adopted", 1, TournamentEvent.PlanAdopted.class),
          EventType.current("absences-set", 1, TournamentEvent.AbsencesSet.class),
          EventType.current("chair-handed-over", 1, TournamentEvent.ChairHandedOver.class),
          EventType.current("draft-discarded", 1, TournamentEvent.DraftDiscarded.class),
          EventType.current("round-published", 1, TournamentEvent.RoundPublished.class),
          EventType.current("clock-set", 1, TournamentEvent.ClockSet.class),
          EventType.current("penalty-given", 1, TournamentEvent.PenaltyGiven.class),
          EventType.current("penalty-cancelled", 1, TournamentEvent.PenaltyCancelled.class),
          EventType.current("appeal-lodged", 1, TournamentEvent.AppealLodged.class),
          EventType.current("appeal-decided", 1, TournamentEvent.AppealDecided.class),
          EventType.current("lots-drawn", 1, TournamentEvent.LotsDrawn.class),
          EventType.current("results-hidden", 1, TournamentEvent.ResultsHidden.class),
          EventType.current("results-revealed", 1, TournamentEvent.ResultsRevealed.class),
          EventType.current("tournament-finished", 1, TournamentEvent.Finished.class),
          EventType.current("tournament-reopened", 1, TournamentEvent.Reopened.class));

  private TournamentEventTypes() {}
}
