package org.faanbook.access;

import org.faanbook.text.Coded;

/** What a route asks of its caller, in the club or game that its address names. */
public enum Right implements Coded {
  ANYONE,
  /** Whoever can see the club. */
  READ,
  /** A person who has signed in, whatever their clubs. */
  SIGNED_IN,
  /** A member of the club, or an organiser. Where no club is named, a member of any club. */
  MEMBER,
  /** The member whom the address names, or an organiser. */
  SELF,
  /** The holder of one of the club's table links, or an organiser. The route checks the hours. */
  ROOM,
  /** Whoever runs that game's table, holds its scorer link, or is a member seated at it. */
  SCORE,
  /** The holder of the link of that game's table during its night, or an organiser. */
  RUN_TABLE,
  ORGANISE,
  OWN,
  ADMINISTER;

  public boolean needsCredentials() {
    return this != ANYONE && this != READ;
  }
}
