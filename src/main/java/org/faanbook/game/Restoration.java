package org.faanbook.game;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.faanbook.app.Ids;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A request to bring back a voided hand, with the players and the deal that it had.
 *
 * @param number the number that it will have
 * @param entry what was really played, or null if the hand was right as it was
 */
public record Restoration(
    int number, PlayedHand voided, @Nullable Entry entry, @Nullable LaterHands laterHands)
    implements Amendment {
  @Override
  public GameEvent.HandCorrected decide(Game game, List<Expected> expected, Ids ids) {
    expected.forEach(each -> each.check(game, number));
    game.requireRoom(1);
    if (!game.players().containsAll(voided.chairs())) {
      throw Fault.NOT_AT_TABLE.at("restore", "restore.reseated");
    }
    // It is priced again, because the rules may have been amended while it was void.
    Referee referee = new Referee(game.club(), game.rules(), voided.chairs(), voided.deal());
    Entry played = requireNonNullElse(entry, voided.entry());
    PlayedHand hand =
        Refusal.within(
                entry == null ? "restore" : "replacement", () -> referee.judge(voided.id(), played))
            .withDealSet(voided.dealSet());
    return new Correction(number, Change.RESTORED, played, laterHands)
        .event(game, ids, voided.deal(), null, hand);
  }
}
