package org.faanbook.game;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.club.Event;
import org.faanbook.ledger.Transfer;
import org.jspecify.annotations.Nullable;

/** What happens at one table. */
public sealed interface GameEvent extends Event {
  UUID game();

  /**
   * The players sat down: east, south, west and, unless they are three, north. A tournament's game
   * has a round and a table.
   */
  record Started(
      UUID game,
      UUID competition,
      List<UUID> chairs,
      @Nullable Integer round,
      @Nullable Integer table,
      boolean dropIn)
      implements GameEvent {
    public Started(
        UUID game,
        UUID competition,
        List<UUID> chairs,
        @Nullable Integer round,
        @Nullable Integer table) {
      this(game, competition, chairs, round, table, false);
    }

    public Started(UUID game, UUID competition, List<UUID> chairs) {
      this(game, competition, chairs, null, null);
    }

    @Override
    public List<UUID> namedPlayers() {
      return chairs;
    }
  }

  /**
   * The players were seated afresh. Those in {@code unseated} played no hand here, and count as
   * never having sat at this table.
   */
  record Reseated(UUID game, List<UUID> chairs, List<UUID> unseated) implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return Stream.concat(chairs.stream(), unseated.stream()).toList();
    }
  }

  /** The table was closed before any hand was played, so the game counts for nobody. */
  record Cancelled(UUID game) implements GameEvent {}

  /** The game was ended with totals from paper, in place of any that were entered before. */
  record TotalsEntered(UUID game, Paper paper) implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return Transfer.accounts(paper.transfers());
    }
  }

  /** A finished game was reopened, and any totals from paper were dropped. */
  record Resumed(UUID game) implements GameEvent {}

  /** A hand was played to its end. */
  record HandRecorded(UUID game, PlayedHand hand) implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return hand.accounts();
    }
  }

  /**
   * A hand was replaced, voided, inserted or restored.
   *
   * @param number the hand's number at the time
   * @param hand the hand as it now stands, or for a void as it last stood
   * @param laterHands what the organiser chose to do with the later hands, or null if there was no
   *     choice to make
   * @param replayed the later hands that got new winds and prices
   */
  record HandCorrected(
      UUID game,
      UUID correction,
      UUID reasonText,
      Change change,
      int number,
      PlayedHand hand,
      @Nullable LaterHands laterHands,
      List<PlayedHand> replayed)
      implements GameEvent {
    /**
     * Returns whether this voids the last hand and that hand's deal was set manually. The deal then
     * applies again to the next hand.
     */
    public boolean restoresDeal(int handsLeft) {
      return change == Change.VOIDED && hand.dealSet() && number > handsLeft;
    }

    /**
     * Returns whether this restores the last hand, and so uses up the deal that its void had left.
     */
    public boolean usesUpDeal(@Nullable Deal setDeal, int handsNow) {
      return change == Change.RESTORED
          && hand.dealSet()
          && number == handsNow
          && hand.deal().equals(setDeal);
    }

    @Override
    public List<UUID> namedPlayers() {
      return Stream.concat(Stream.of(hand), replayed.stream())
          .flatMap(each -> each.accounts().stream())
          .toList();
    }
  }

  /** Points moved outside any hand. It takes no hand number, and leaves the deal alone. */
  record SidePaid(UUID game, SidePayment payment) implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return payment.players();
    }
  }

  /** A side payment no longer counts. */
  record SidePaymentVoided(UUID game, UUID payment, UUID reasonText) implements GameEvent {}

  /** The game was ended as it stood. */
  record Finished(UUID game) implements GameEvent {}

  /**
   * Between hands, somebody else sat down in a chair. Earlier hands stay with whoever played them.
   */
  record ChairTaken(UUID game, int chair, UUID player) implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /** The next hand's round wind and dealer were set manually. */
  record DealSet(UUID game, Deal deal) implements GameEvent {}

  /**
   * Two players turned out to have sat in each other's seats.
   *
   * @param chairs who sits where from now on
   * @param hands the hands that were played in the swapped seats, as corrected
   */
  record SeatsSwapped(
      UUID game,
      UUID correction,
      UUID reasonText,
      int fromHand,
      List<UUID> chairs,
      List<PlayedHand> hands)
      implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return Stream.concat(
              chairs.stream(), hands.stream().flatMap(each -> each.accounts().stream()))
          .toList();
    }
  }

  /**
   * The competition's rules were amended, and these hands were scored and priced again.
   *
   * @param paper for a game with totals from paper, the paper that keeps those totals as they were
   */
  record Repriced(
      UUID game, UUID correction, UUID reasonText, List<PlayedHand> hands, @Nullable Paper paper)
      implements GameEvent {
    @Override
    public List<UUID> namedPlayers() {
      return hands.stream().flatMap(each -> each.accounts().stream()).toList();
    }
  }

  /** The whole game counts for nobody, and cannot be changed until it is restored. */
  record Voided(UUID game, UUID reasonText) implements GameEvent {}

  /** A voided game counts again. */
  record Restored(UUID game, @Nullable UUID reasonText) implements GameEvent {}
}
