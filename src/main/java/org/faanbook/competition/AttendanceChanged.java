package org.faanbook.competition;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.club.Event;

/** Players came to a competition, or went home. */
public record AttendanceChanged(UUID competition, List<UUID> arrived, List<UUID> left)
    implements Event {
  @Override
  public List<UUID> namedPlayers() {
    return Stream.concat(arrived.stream(), left.stream()).toList();
  }
}
