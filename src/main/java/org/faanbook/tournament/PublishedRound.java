package org.faanbook.tournament;

import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A round whose draw has been published. Its seats are not held here, because each table's game
 * records who sits there.
 */
public record PublishedRound(
    int number, Seating seating, int attempt, List<UUID> byes, @Nullable Cut cut, Clock clock) {
  PublishedRound replacing(UnaryOperator<UUID> other) {
    return new PublishedRound(
        number,
        seating,
        attempt,
        byes.stream().map(other).toList(),
        cut == null ? null : cut.replacing(other),
        clock);
  }
}
