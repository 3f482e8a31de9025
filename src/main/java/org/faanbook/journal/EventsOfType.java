package org.faanbook.journal;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;

/** Reads all of a club's events of one kind, in whichever versions they were stored. */
public final class EventsOfType {
  private EventsOfType() {}

  /** This scans the club's log, so it is for rare work only. */
  public static <E extends Event> List<E> in(UUID club, Class<E> kind) {
    List<String> storedNames =
        EventType.ALL.stream()
            .filter(type -> type.shape() == kind)
            .map(EventType::storedName)
            .toList();
    return LoggedEvent.<LoggedEvent>list(
            "clubId = ?1 and type in ?2 order by seq", club, storedNames)
        .stream()
        .map(logged -> kind.cast(logged.event()))
        .toList();
  }
}
