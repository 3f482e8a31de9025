package org.faanbook.books;

import java.util.UUID;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/** The accounts that a request may name: the club's players, and its own. */
public final class Accounts {
  private Accounts() {}

  /** Null, like the club's id, names the club's own account. */
  public static UUID named(UUID club, String field, @Nullable UUID player) {
    if (player == null || player.equals(club)) {
      return club;
    }
    PlayerRow.requireMember(club, field, player);
    return player;
  }

  /** How answers name an account. */
  public static @Nullable UUID player(UUID account, UUID club) {
    return account.equals(club) ? null : account;
  }
}
