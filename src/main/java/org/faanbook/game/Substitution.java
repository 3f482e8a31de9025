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
    if (game.hands().isEmpty() && game.paper() == null && fromHand > 1) {
      throw Fault.BAD_VALUE.at("fromHand", "paper.give-points");
    }
    if (game.paper() != null) {
      throw Fault.OUT_OF_TURN.at("fromHand", "paper.no-substitute");
    }
    Range.check("fromHand", fromHand, 1, game.nextNumber());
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
    // Side payments name people and not seats, so they keep a leaver among the game's players.
    if (fromHand == 1
        && game.sidePayments().stream().noneMatch(each -> each.players().contains(leaving))) {
      events.add(new GameEvent.Reseated(game.id(), chairs, List.of(leaving)));
    }
    return events;
  }

  /**
   * Decides a substitution at a table that scores on paper. The leaver stays among the game's
   * players even if no hand was logged, because the sheet has points for them.
   */
  public GameEvent decideOnPaper(Game game) {
    if (fromHand < game.nextNumber()) {
      throw Fault.BAD_VALUE.at("fromHand", "paper.points-or-hand", fromHand);
    }
    return game.giveChair(leaving, taking);
  }

  /**
   * Puts back among a game's players somebody who was replaced as if they had never played. They
   * take the chair and at once give it back, so nobody's seat changes.
   */
  public static List<GameEvent> ofForgottenLeaver(Game game, UUID leaver, UUID holder) {
    GameEvent.ChairTaken taken = game.giveChair(holder, leaver);
    return List.of(taken, new GameEvent.ChairTaken(game.id(), taken.chair(), holder));
  }
}
