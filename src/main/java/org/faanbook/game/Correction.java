package org.faanbook.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.app.Ids;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * An organiser's request to replace, void or insert one hand.
 *
 * @param entry what was really played, or null to void the hand
 */
public record Correction(
    int number, Change change, @Nullable Entry entry, @Nullable LaterHands laterHands)
    implements Amendment {

  @Override
  public GameEvent.HandCorrected decide(Game game, List<Expected> expected, Ids ids) {
    expected.forEach(each -> each.check(game, number));
    boolean inserts = change == Change.INSERTED;
    Referee referee = refereeAt(game);
    game.requireRoom(inserts ? 1 : 0);
    PlayedHand old = inserts ? null : game.hands().get(number - 1);
    return event(
        game,
        ids,
        referee.deal(),
        old,
        judge(game, referee, old == null ? ids.newHand() : old.id()));
  }

  /**
   * Returns the event that puts one hand in another's place, once the later hands are dealt with.
   *
   * @param deal the deal at that place
   * @param old null if no hand is taken out
   * @param corrected null if no hand is put in
   */
  GameEvent.HandCorrected event(
      Game game, Ids ids, Deal deal, @Nullable PlayedHand old, @Nullable PlayedHand corrected) {
    int firstLater = old == null ? number : number + 1;
    boolean hasLater = game.followsFromEarlier(firstLater);
    List<PlayedHand> replayed = List.of();
    Optional<Deal> next = dealAfter(game, deal, corrected);
    boolean unanswered = laterHands == null && !next.equals(dealAfter(game, deal, old));
    if (hasLater && (unanswered || laterHands == LaterHands.REPLAY)) {
      Replay replay = Replay.of(game, handsUpTo(game, corrected), firstLater, next);
      if (unanswered) {
        throw replay.question();
      }
      replayed = replay.hands();
    }
    return new GameEvent.HandCorrected(
        game.id(),
        ids.correction(),
        ids.reasonText(),
        change,
        number,
        requireNonNull(corrected == null ? old : corrected),
        hasLater ? laterHands : null,
        replayed);
  }

  /**
   * Returns the referee for the corrected hand, which keeps the players and winds of the hand whose
   * place it takes.
   */
  private Referee refereeAt(Game game) {
    if (number >= 1 && number <= game.hands().size()) {
      PlayedHand there = game.hands().get(number - 1);
      return new Referee(game.club(), game.rules(), there.chairs(), there.deal());
    }
    // A finished game accepts no new hands, so inserting is the only way to add a last hand that
    // was forgotten.
    boolean forgottenLastHand =
        change == Change.INSERTED && game.finished() && number == game.nextNumber();
    return game.dealAfterLastHand()
        .filter(deal -> forgottenLastHand)
        .map(deal -> new Referee(game.club(), game.rules(), game.chairs(), deal))
        .orElseThrow(
            () -> Fault.NOT_FOUND.because("game.no-such-hand", number, game.hands().size()));
  }

  private @Nullable PlayedHand judge(Game game, Referee referee, UUID handId) {
    boolean dealSet =
        number <= game.hands().size()
            ? game.hands().get(number - 1).dealSet()
            : game.setDeal() != null;
    Entry played = entry;
    String field = change == Change.INSERTED ? "insertBefore" : "replacement";
    return played == null
        ? null
        : Refusal.within(field, () -> referee.judge(handId, played)).withDealSet(dealSet);
  }

  private Optional<Deal> dealAfter(Game game, Deal deal, @Nullable PlayedHand hand) {
    return hand == null ? Optional.of(deal) : game.dealOrder().after(handsUpTo(game, hand));
  }

  /** Returns the hands before the corrected place, and then the one given for that place. */
  private List<PlayedHand> handsUpTo(Game game, @Nullable PlayedHand hand) {
    return Stream.concat(game.hands().stream().limit(number - 1L), Stream.ofNullable(hand))
        .toList();
  }
}
