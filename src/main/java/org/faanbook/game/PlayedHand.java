package org.faanbook.game;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;
import org.faanbook.scoring.Score;
import org.faanbook.tile.Wind;

/**
 * A hand with its winds and its price. It is stored whole, so that reading the log never calls the
 * scorer, and a later fix to the scorer cannot move money that people have settled.
 *
 * @param id stays the same through corrections, while the hand's number may shift
 * @param chairs who sat where, starting from the game's first dealer
 * @param scores one for each of the entry's wins
 * @param dealSet whether its deal was set manually, and so does not follow from earlier hands
 * @param dealPassed whether the next hand has a new dealer
 */
public record PlayedHand(
    UUID id,
    Deal deal,
    List<UUID> chairs,
    Entry entry,
    List<Score> scores,
    List<Transfer> transfers,
    boolean dealPassed,
    boolean dealSet) {

  PlayedHand withDealSet(boolean set) {
    return new PlayedHand(id, deal, chairs, entry, scores, transfers, dealPassed, set);
  }

  /**
   * Returns the faan (the unit of a hand's value) of this player's win, or 0 if they did not win.
   */
  public int faanOf(UUID player) {
    return IntStream.range(0, scores.size())
        .filter(index -> entry.wins().get(index).winner().equals(player))
        .map(index -> scores.get(index).faan())
        .sum();
  }

  public UUID dealer() {
    return chairs.get(deal.dealerChair());
  }

  /** The seats at its table: all four winds, or at a table of three all but north. */
  public List<Wind> seats() {
    return Wind.ALL.subList(0, chairs.size());
  }

  /** Returns who sat in one of its {@link #seats}. */
  public UUID playerAt(Wind seat) {
    return chairs.get(deal.chairOf(seat, chairs.size()));
  }

  /** Returns the points that the players paid to the club's own account. */
  public Points clubShare() {
    return chairs.stream().map(this::net).reduce(Points.ZERO, Points::plus).negated();
  }

  public Points net(UUID account) {
    return Transfer.net(transfers, account);
  }

  /** The players, and the club if it was paid. */
  public List<UUID> accounts() {
    return Stream.concat(chairs.stream(), transfers.stream().map(Transfer::to)).distinct().toList();
  }

  /**
   * Returns the next hand's deal where it passes from chair to chair, or empty if a game that lasts
   * {@code winds} rounds ends here. {@link DealOrder} covers every kind of game.
   */
  public Optional<Deal> nextDeal(int winds) {
    return dealPassed ? deal.passed(winds, chairs.size()) : Optional.of(deal);
  }
}
