package org.faanbook.app;

import java.util.Comparator;
import java.util.UUID;

/**
 * How strong a club's players are, for features that seat them by it. The feature that rates them
 * supplies the CDI bean.
 */
public interface PlayerRatings {
  /**
   * Orders players from the strongest down. Somebody with no rating counts as average. Ask before
   * locking the club, because fitting the ratings can take a second.
   */
  Comparator<UUID> strongestFirst(UUID club);
}
