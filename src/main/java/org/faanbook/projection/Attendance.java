package org.faanbook.projection;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Who is where at a competition.
 *
 * @param waiting those present and at no open table: fewest games first, then longest wait
 */
public record Attendance(List<UUID> present, List<UUID> waiting, List<GameRow> open) {
  public static Attendance of(UUID competition) {
    List<GameRow> open =
        GameRow.list("competitionId = ?1 and open = true order by number", competition);
    Set<UUID> seated =
        open.stream()
            .flatMap(game -> game.chairs.stream())
            .map(PlayerRow::accountOf)
            .collect(Collectors.toSet());
    Map<UUID, Integer> games =
        StandingRow.ofCompetition(competition).stream()
            .collect(Collectors.toMap(row -> row.accountId, row -> row.games));
    List<UUID> present =
        AttendanceRow.<AttendanceRow>list("competitionId = ?1 order by seq, playerId", competition)
            .stream()
            .map(row -> row.playerId)
            .toList();
    List<UUID> waiting =
        present.stream()
            .filter(player -> !seated.contains(player))
            .sorted(Comparator.comparing(player -> games.getOrDefault(player, 0)))
            .toList();
    return new Attendance(present, waiting, open);
  }
}
