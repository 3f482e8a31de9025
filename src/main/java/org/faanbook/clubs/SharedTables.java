package org.faanbook.clubs;

import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * A CDI bean that knows of tables at which people played together. Two players who shared one are
 * two people, and cannot be merged.
 */
public interface SharedTables {
  /**
   * Finds a competition in which two players sat at one table. Void play must count, unless
   * restoring it checks that its players are still different people.
   *
   * @param one every id that the first player has been logged under
   * @param other the same for the second player
   */
  Optional<UUID> competitionOf(UUID club, Set<UUID> one, Set<UUID> other);
}
