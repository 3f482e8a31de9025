package org.faanbook.journal;

import java.util.List;
import org.faanbook.club.ClubEvent;
import org.faanbook.competition.SeasonAmended;

/** The events of a club, its players and its seasons. */
final class ClubEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("club-founded", 1, ClubEvent.Founded.class),
          EventType.current("club-changed", 1, ClubEvent.Changed.class),
          EventType.current("rules-adopted", 2, ClubEvent.RulesAdopted.class),
          EventType.narrower("rules-adopted", 1, ClubEvent.RulesAdopted.class),
          EventType.current("player-joined", 1, ClubEvent.PlayerJoined.class),
          EventType.current("filler-joined", 1, ClubEvent.FillerJoined.class),
          EventType.current("player-renamed", 1, ClubEvent.PlayerRenamed.class),
          EventType.current("players-merged", 1, ClubEvent.PlayersMerged.class),
          EventType.current("player-erased", 1, ClubEvent.PlayerErased.class),
          EventType.current("season-added", 1, ClubEvent.SeasonAdded.class),
          EventType.current("season-removed", 1, ClubEvent.SeasonRemoved.class),
          EventType.current("season-amended", 1, SeasonAmended.class),
          EventType.current("money-set", 1, ClubEvent.MoneySet.class),
          EventType.current("club-closed", 1, ClubEvent.Closed.class),
          EventType.current("club-reopened", 1, ClubEvent.Reopened.class));

  private ClubEventTypes() {}
}
