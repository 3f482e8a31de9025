package org.faanbook.room;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.PlayerRow;
import org.faanbook.web.Choice;
import org.jspecify.annotations.Nullable;

/**
 * The players who could take a chair: those who are waiting, in their order, and then the rest by
 * name.
 */
public record Bench(List<BenchPlayer> players) {
  /** Somebody who is at no open table. */
  public record BenchPlayer(UUID id, String name, boolean waiting) {}

  static Bench of(UUID club, @Nullable UUID competition) {
    Attendance attendance =
        competition == null
            ? new Attendance(List.of(), List.of(), List.of())
            : Attendance.of(competition);
    Map<UUID, BenchPlayer> free = new LinkedHashMap<>();
    for (Choice player : Choice.players(club, List.of())) {
      UUID id = UUID.fromString(player.value());
      free.put(id, new BenchPlayer(id, player.label(), false));
    }
    List<BenchPlayer> players = new ArrayList<>();
    for (UUID id : attendance.waiting()) {
      BenchPlayer waiting = free.remove(id);
      if (waiting != null) {
        players.add(new BenchPlayer(id, waiting.name(), true));
      }
    }
    attendance
        .open()
        .forEach(game -> game.chairs.forEach(chair -> free.remove(PlayerRow.accountOf(chair))));
    players.addAll(free.values());
    return new Bench(players);
  }
}
