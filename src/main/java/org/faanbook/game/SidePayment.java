package org.faanbook.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;

/**
 * Points that move at a table outside any hand, such as for a kong, a horse or a fine.
 *
 * @param chairs for each of its players, the chair where they sat or had last sat
 */
public record SidePayment(
    UUID id, UUID reasonText, List<Transfer> transfers, Map<UUID, Integer> chairs) {
  /** Checks what each player gains or loses, and works out the transfers. */
  static SidePayment of(Game game, UUID id, UUID reasonText, Map<UUID, Points> points) {
    Map<UUID, Integer> chairs = new LinkedHashMap<>();
    points.forEach(
        (player, change) -> {
          int chair = lastChair(game, player);
          if (Paper.checkTotal("points", change).signum() != 0) {
            chairs.put(player, chair);
          }
        });
    Points sum = points.values().stream().reduce(Points.ZERO, Points::plus);
    if (sum.signum() != 0) {
      throw Fault.UNBALANCED.at("points", "side.unbalanced", sum.toString());
    }
    if (chairs.isEmpty()) {
      throw Fault.BAD_VALUE.at("points", "side.nothing-moves");
    }
    return new SidePayment(id, reasonText, Paper.transfers(new LinkedHashMap<>(points)), chairs);
  }

  public Points net(UUID player) {
    return Transfer.net(transfers, player);
  }

  public List<UUID> players() {
    return List.copyOf(chairs.keySet());
  }

  /** Somebody who has left can be named, so that a payment of theirs can be entered again. */
  private static int lastChair(Game game, UUID player) {
    int chair = game.chairs().indexOf(player);
    for (int index = game.hands().size() - 1; chair < 0 && index >= 0; index--) {
      chair = game.hands().get(index).chairs().indexOf(player);
    }
    if (chair < 0) {
      throw Fault.NOT_AT_TABLE.at("points", "side.not-at-table");
    }
    return chair;
  }
}
