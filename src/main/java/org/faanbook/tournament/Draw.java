package org.faanbook.tournament;

import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The seating of one round: who sits at which table, and who sits out (has a bye). It is unrelated
 * to a drawn hand.
 *
 * @param attempt how many draws of this round came before it
 */
public record Draw(
    int round,
    DrawTerms terms,
    int attempt,
    List<DrawnTable> tables,
    List<UUID> byes,
    @Nullable Cut cut) {
  public List<UUID> seated() {
    return tables.stream().flatMap(table -> table.seats().stream()).toList();
  }

  /** Two players change places. One of them may have a bye, or no seat at all. */
  public Draw swap(UUID first, UUID second) {
    return replacing(
        player -> player.equals(first) ? second : player.equals(second) ? first : player);
  }

  Draw replacing(UnaryOperator<UUID> other) {
    return new Draw(
        round,
        terms,
        attempt,
        tables.stream()
            .map(
                table -> new DrawnTable(table.number(), table.seats().stream().map(other).toList()))
            .toList(),
        byes.stream().map(other).toList(),
        cut == null ? null : cut.replacing(other));
  }

  List<UUID> namedPlayers() {
    return Stream.of(seated(), byes, cut == null ? List.<UUID>of() : cut.players())
        .flatMap(List::stream)
        .toList();
  }
}
