package org.faanbook.journal;

import java.time.InstantSource;

/**
 * Who is recording an event, and the clock that dates it.
 *
 * @param name an id or a role, never a person's name or a secret, because the log cannot be edited
 */
public record Author(String name, InstantSource clock) {
  /** Whoever holds a game's scorer link. */
  public static final String TABLE = "table";

  public static Author now(String name) {
    return new Author(name, InstantSource.system());
  }
}
