package org.faanbook.results.rows;

import java.math.BigDecimal;
import java.util.UUID;

/**
 * A player against one other, over the hands that both played.
 *
 * @param points the player's own, in those hands
 */
public record Rivalry(UUID opponent, long hands, BigDecimal points, long wonOff, long dealtInto) {
  Rivalry plus(Rivalry more) {
    return new Rivalry(
        opponent,
        hands + more.hands,
        points.add(more.points),
        wonOff + more.wonOff,
        dealtInto + more.dealtInto);
  }
}
