package org.faanbook.tournament;

import java.util.UUID;
import java.util.function.UnaryOperator;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * A chair that passed from one player to another during a game.
 *
 * @param points what the leaver had on the score sheet at that moment, if the table scores on paper
 */
public record Handover(UUID game, UUID leaving, UUID taking, @Nullable Points points) {

  Handover replacing(UnaryOperator<UUID> other) {
    return new Handover(game, other.apply(leaving), other.apply(taking), points);
  }
}
