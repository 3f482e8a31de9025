package org.faanbook.projection;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds who really sat together in a game. */
public final class Tablemates {
  private Tablemates() {}

  /**
   * Returns the groups of players who were at the table at once. A drop-in game has one for each
   * seating that had a hand, even a voided one, since those who passed through need never have met.
   * In any other game everybody counts as having met.
   */
  public static List<List<UUID>> of(GameRow game) {
    if (!game.dropIn) {
      return List.of(game.players);
    }
    return Stream.concat(
            HandRow.ofGame(game.id).stream().map(hand -> hand.played().chairs()),
            Stream.of(game.chairs))
        .distinct()
        .toList();
  }
}
