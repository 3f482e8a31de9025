package org.faanbook.rules;

import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * What a player pays for declaring a win that is not valid.
 *
 * @param points what each other player, or the club, receives; null means one unit at the faan cap
 */
public record FalseWinPenalty(Receiver to, @Nullable Points points) {
  /** Who is paid. */
  public enum Receiver implements Coded {
    PLAYERS,
    CLUB
  }
}
