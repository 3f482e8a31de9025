package org.faanbook.competition;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.jspecify.annotations.Nullable;

/** Something that happens before a competition is played. */
public sealed interface SignUpEvent extends Event {
  UUID competition();

  /** The whole announcement was set, in place of any earlier one. */
  record Announced(UUID competition, Announcement announcement) implements SignUpEvent {}

  /** A weekly night was followed by the next, which carries the series on. */
  record Repeated(UUID competition, UUID next) implements SignUpEvent {}

  /** A player said yes or no. Who has a place follows from the order of these answers. */
  record Answered(UUID competition, UUID player, boolean coming) implements SignUpEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /**
   * A player who had signed up was put on the night's list of who came, or entered in the
   * tournament.
   *
   * @param fee the book entry that charged their entry fee, if one did
   */
  record Admitted(UUID competition, UUID player, @Nullable UUID fee) implements SignUpEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }
}
