package org.faanbook.app;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Adds players to a club and checks that ids are its players, for every feature that takes them.
 */
public final class ClubPlayers {
  public static final int MAX_PER_CLUB = 10_000;

  private ClubPlayers() {}

  public static UUID add(ClubWriter writer, String name) {
    if (PlayerRow.countIn(writer.club()) >= MAX_PER_CLUB) {
      throw Fault.LIMIT_REACHED.because("limit.players", MAX_PER_CLUB);
    }
    UUID player = UUID.randomUUID();
    writer.write(new ClubEvent.PlayerJoined(player, writer.keepName(player, name)));
    return player;
  }

  /**
   * Returns the club's player of this name who is not already present, or else adds a new one. A
   * returning guest thus keeps their history.
   */
  public static UUID findOrAdd(ClubWriter writer, String name, Set<UUID> here) {
    return PlayerRow.named(writer.club(), name).stream()
        .filter(player -> !here.contains(player))
        .findFirst()
        .orElseGet(() -> add(writer, name));
  }

  /** Refuses an id that is not a player of the club. Returns each player once. */
  public static List<UUID> require(UUID club, String field, @Nullable List<UUID> players) {
    List<UUID> given = requireNonNullElse(players, List.of());
    for (int index = 0; index < given.size(); index++) {
      PlayerRow.requireMember(club, field + "[" + index + "]", given.get(index));
    }
    return given.stream().distinct().toList();
  }
}
