package org.faanbook.access;

import org.faanbook.text.Coded;

/** What a person is to a club. */
public enum Role implements Coded {
  ORGANISER,
  /** Also invites and removes organisers, and erases names. */
  OWNER;

  /** What the role allows in its own club. */
  boolean grants(Right right) {
    return switch (this) {
      case ORGANISER ->
          switch (right) {
            case ANYONE, SIGNED_IN, READ, MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE -> true;
            case OWN, ADMINISTER -> false;
          };
      case OWNER ->
          switch (right) {
            case ANYONE, SIGNED_IN, READ, MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE, OWN ->
                true;
            case ADMINISTER -> false;
          };
    };
  }
}
