package org.faanbook.projection;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row that an address can name by its id. It says which club's rights apply there. */
public interface BelongsToClub {
  UUID club();

  /** The game whose scorer link also opens this, if there is one. */
  default @Nullable UUID game() {
    return null;
  }

  /**
   * Whether a route about this could give away hidden results. Unless a row knows better, that is
   * so whenever its club has any.
   */
  default boolean touchesHiddenResults() {
    return HiddenResults.inClub(club());
  }
}
