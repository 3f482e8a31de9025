package org.faanbook.signups;

import org.faanbook.text.Coded;

/** Where a player stands on a sign-up list. */
public enum SignUpStatus implements Coded {
  COMING,
  WAITING,
  NOT_COMING
}
