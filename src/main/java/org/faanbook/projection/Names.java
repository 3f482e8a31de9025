package org.faanbook.projection;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What a club's accounts are called. The club's own account has the club's name. */
public final class Names {
  private final Map<UUID, String> plain = new HashMap<>();
  private final Map<UUID, String> labels = new HashMap<>();

  private Names() {}

  public static Names in(ClubRow club) {
    return of(club, PlayerRow.list("clubId", club.clubId));
  }

  public static Names in(ClubRow club, Collection<UUID> players) {
    return of(club, PlayerRow.list("id in ?1", players));
  }

  static Names of(ClubRow club, List<PlayerRow> players) {
    Names names = new Names();
    Namesakes namesakes = Namesakes.in(club.clubId);
    for (PlayerRow player : players) {
      names.plain.put(player.id, player.name);
      names.labels.put(player.id, namesakes.label(player));
    }
    names.plain.put(club.clubId, club.name);
    names.labels.put(club.clubId, club.name);
    return names;
  }

  /** The name to show a reader. Namesakes are numbered, as in Alice (2). */
  public String of(UUID account) {
    return requireNonNull(labels.get(account), account::toString);
  }

  /** The name as it was typed. The API's name fields hold this, beside the player's id. */
  public String plain(UUID account) {
    return requireNonNull(plain.get(account), account::toString);
  }

  int size() {
    return plain.size();
  }
}
