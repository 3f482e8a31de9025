package org.faanbook.web;

import jakarta.enterprise.context.RequestScoped;
import java.util.Collection;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The players whom the live page of this request is about. A page that names them is refreshed for
 * their tables and for the club's other news, but not for each hand at another table.
 */
@RequestScoped
public class Followed {
  private @Nullable Set<UUID> players;

  public void only(Collection<UUID> players) {
    this.players = Set.copyOf(players);
  }

  /** Returns null for a page that every event can change. */
  public @Nullable Set<UUID> players() {
    return players;
  }
}
