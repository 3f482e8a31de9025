package org.faanbook.tournament;

import java.util.List;
import java.util.UUID;
import org.faanbook.competition.Sitting;

/**
 * A game of a tournament, as far as it has got.
 *
 * @param round the game's round, or 0 if it was seated outside the rounds
 * @param chairs who sits where now, from the first dealer's chair
 * @param sittings everyone who has sat here, in the order in which they sat down
 * @param started whether the game has a hand, a side payment, or points from paper
 */
public record TableResult(
    UUID game,
    int round,
    int number,
    List<UUID> chairs,
    List<Sitting> sittings,
    int hands,
    boolean started,
    boolean open) {
  public boolean seats(UUID player) {
    return sittings.stream().anyMatch(sitting -> sitting.player().equals(player));
  }

  public List<UUID> occupantsOf(int chair) {
    return sittings.stream()
        .filter(sitting -> sitting.chair() == chair)
        .map(Sitting::player)
        .toList();
  }

  public DrawnTable drawn() {
    return new DrawnTable(number, chairs);
  }

  /**
   * Returns whether the game is open but has not started, so that its seats can still be changed.
   */
  public boolean waiting() {
    return open && !started;
  }

  /** Returns who now has the chair where this player sits or last sat. */
  public UUID holderOfChairOf(UUID player) {
    return chairs.get(
        sittings.stream()
            .filter(each -> each.player().equals(player))
            .findAny()
            .orElseThrow()
            .chair());
  }
}
