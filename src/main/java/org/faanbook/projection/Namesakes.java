package org.faanbook.projection;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Tells apart the players of a club who have the same name. They are numbered in the order in which
 * they joined: Alice (1), Alice (2).
 */
public record Namesakes(Map<UUID, Integer> numbers) {
  public static Namesakes in(UUID club) {
    List<PlayerRow> players =
        PlayerRow.list(
            """
            from PlayerRow where clubId = ?1 and mergedInto is null and withdrawn = false and nameKey in (
              select other.nameKey from PlayerRow other
              where other.clubId = ?1 and other.mergedInto is null and other.withdrawn = false
              group by other.nameKey having count(*) > 1)
            order by seq""",
            club);
    Map<String, Integer> counts = new HashMap<>();
    Map<UUID, Integer> numbers = new HashMap<>();
    players.forEach(
        player -> numbers.put(player.id, counts.merge(player.nameKey, 1, Integer::sum)));
    return new Namesakes(numbers);
  }

  /** The player's name, with their number if they have a namesake. */
  public String label(PlayerRow player) {
    Integer number = numbers.get(requireNonNullElse(player.mergedInto, player.id));
    return number == null ? player.name : player.name + " (" + number + ")";
  }
}
