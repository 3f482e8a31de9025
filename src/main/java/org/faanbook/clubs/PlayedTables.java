package org.faanbook.clubs;

import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.Tablemates;

/**
 * The tables of games that were logged here, as opposed to imported. A void game does not count,
 * because restoring it checks its players again.
 */
@Singleton
class PlayedTables implements SharedTables {
  @Override
  public Optional<UUID> competitionOf(UUID club, Set<UUID> one, Set<UUID> other) {
    return one.stream()
        .flatMap(player -> GameRow.playedBy(club, player).stream())
        .filter(game -> !Collections.disjoint(game.players, other))
        .filter(
            game ->
                Tablemates.of(game).stream()
                    .anyMatch(
                        group ->
                            !Collections.disjoint(group, one)
                                && !Collections.disjoint(group, other)))
        .map(game -> game.competitionId)
        .findFirst();
  }
}
