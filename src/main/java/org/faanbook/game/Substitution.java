package org.faanbook.game;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;

/**
 * A request for one player to take over another's chair from a given hand on. Hands already logged
 * from there on move to the substitute.
 */
public record Substitution(UUID leaving, UUID taking, int fromHand) {
  public List<GameEvent> decide(Game game, UUID correction, Supplier<UUID> reasonText) {
    Range.check("fromHand", fromHand, 1, game.nextNumber());
    if (game.paper() != null) {
      throw Fault.OUT_OF_TURN.at("fromHand", "paper.no-substitute");
    }
    GameEvent.ChairTaken taken = game.giveChair(leaving, taking);
    SeatSwap swap = new SeatSwap(leaving, taking, fromHand, SeatSwap.LoggedBy.SEAT);
    List<UUID> chairs = swap.swap(game.chairs());
    List<PlayedHand> hands = new ArrayList<>();
    for (PlayedHand hand : game.hands().subList(fromHand - 1, game.hands().size())) {
      if (!hand.chairs().contains(leaving) || hand.chairs().contains(taking)) {
        throw Fault.NOT_AT_TABLE.at("fromHand", "entrants.not-in-hand", fromHand + hands.size());
      }
      hands.add(swap.judgeAgain(game, hand, hands));
    }
    List<GameEvent> events = new ArrayList<>(List.of(taken));
    if (!hands.isEmpty()) {
      events.add(
          new GameEvent.SeatsSwapped(
              game.id(), correction, reasonText.get(), fromHand, chairs, List.copyOf(hands)));
    }
    if (fromHand == 1) {
      events.add(new GameEvent.Reseated(game.id(), chairs, List.of(leaving)));
    }
    return events;
  }
}
