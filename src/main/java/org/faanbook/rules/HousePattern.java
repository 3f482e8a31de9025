package org.faanbook.rules;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of a club's own. It is called by the winner, and never detected in the tiles.
 *
 * @param name what the club calls it; null inside an event, which holds no user's text
 * @param nameText the id under which the name is kept beside the log, once it has been kept
 * @param most how many times one hand can count it
 */
public record HousePattern(
    String id, @Nullable String name, @Nullable UUID nameText, Worth faan, int most) {

  /** Returns the name, or the id where the name is not at hand. */
  public String label() {
    return name == null ? id : name;
  }

  public HousePattern named(@Nullable String newName, @Nullable UUID newText) {
    return new HousePattern(id, newName, newText, faan, most);
  }
}
