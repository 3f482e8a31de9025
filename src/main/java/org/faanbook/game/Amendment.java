package org.faanbook.game;

import java.util.List;
import java.util.UUID;

/** A request to correct a game's record. */
public sealed interface Amendment permits Correction, Restoration, SeatSwap {
  /** New ids for the event to use. {@code newHand} is used only if a hand is inserted. */
  record Ids(UUID correction, UUID reasonText, UUID newHand) {}

  /** Checks the request against the game and returns the event to store, or throws a refusal. */
  GameEvent decide(Game game, List<Expected> expected, Ids ids);
}
