package org.faanbook.journal;

import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;

/**
 * Who is recording an event, and the clock that dates it.
 *
 * @param name an id or a role, never a person's name or a secret, because the log cannot be edited
 */
public record Author(String name, InstantSource clock) {
  /** Whoever holds a game's scorer link or a table link, and is not known as a member. */
  public static final String TABLE = "table";

  /** How the log's name for a member begins. */
  public static final String MEMBER = "member:";

  /** The log's name for a member who writes from their own phone. */
  public static String member(UUID player) {
    return MEMBER + player;
  }

  /** The player whom the log's name for an author stands for, if it is a member's. */
  public static Optional<UUID> memberIn(String name) {
    return name.matches(MEMBER + "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
        ? Optional.of(UUID.fromString(name.substring(MEMBER.length())))
        : Optional.empty();
  }

  /** Whether they write by a scorer, table or member link, and so are not an organiser. */
  public boolean writesByLink() {
    return name.equals(TABLE) || name.startsWith(MEMBER);
  }

  public static Author now(String name) {
    return new Author(name, InstantSource.system());
  }
}
