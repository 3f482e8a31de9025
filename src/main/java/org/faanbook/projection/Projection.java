package org.faanbook.projection;

import java.util.List;
import java.util.UUID;

/**
 * Some tables that are worked out from the log, and the code that keeps them. Any CDI bean of this
 * type is found by {@link Projections}, which gives it every event of every club, both as it is
 * written and in a rebuild.
 *
 * <p>Projections run in order of their {@code jakarta.annotation.Priority}, highest first. The
 * shared ones in this package have a priority, so a feature's own needs none and can read their
 * rows. The exception is hands and movements, which a rebuild writes in batches: take hands from
 * {@link ProjectionStep#countedHands}.
 *
 * <p>What a projection does with a released version of an event must never move money differently.
 * A new rule for money needs a new version of the event.
 */
public interface Projection {
  /** A name that no other projection has. It is stored with each club. */
  String name();

  /**
   * Raise this whenever the same log would give other rows. Every club is then rebuilt at the next
   * start.
   */
  int version();

  /** The tables that only this projection's code writes. Each has a {@code club_id}. */
  List<String> tables();

  /** Takes in one event, or ignores it. */
  void apply(ProjectionStep step);

  /**
   * Two players turned out to be one person. Rows that keep the old id must be read through {@link
   * PlayerRow#accountOf}.
   */
  void merge(ProjectionStep step, UUID merged, UUID into);

  /**
   * An import was undone, and this player, whom nothing else ever named, leaves the club with it.
   */
  void withdraw(ProjectionStep step, UUID player);
}
