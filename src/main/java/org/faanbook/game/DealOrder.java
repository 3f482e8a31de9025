package org.faanbook.game;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.rules.DealerStays;
import org.faanbook.rules.Rules;
import org.faanbook.tile.Wind;

/**
 * Works out who deals next, and in which round.
 *
 * <p>A round lasts for as many dealers as the table has chairs. Usually each chair deals once.
 * Where the winner deals, the same chair may have several of those turns, and another none.
 *
 * @param dropIn whether the east round follows the last one, so that the game never ends
 */
public record DealOrder(Rules rules, boolean dropIn) {
  /** Returns the deal that follows these hands, or empty if the game ends with them. */
  public Optional<Deal> after(List<PlayedHand> hands) {
    if (hands.isEmpty()) {
      return Optional.of(Deal.FIRST);
    }
    PlayedHand last = hands.get(hands.size() - 1);
    if (!passesToWinner(last)) {
      return last.nextDeal(rules.winds()).or(() -> afterLastRound(0));
    }
    int chair = winnersChair(last);
    return isRoundComplete(hands)
        ? last.deal().nextRound(rules.winds(), chair).or(() -> afterLastRound(chair))
        : Optional.of(new Deal(last.deal().roundWind(), chair));
  }

  /** Whether it takes the earlier hands too, to know if the game ends with this one. */
  public boolean endDependsOnEarlierHands(PlayedHand last) {
    return !dropIn && passesToWinner(last) && last.deal().nextRound(rules.winds(), 0).isEmpty();
  }

  private Optional<Deal> afterLastRound(int chair) {
    return dropIn ? Optional.of(new Deal(Wind.EAST, chair)) : Optional.empty();
  }

  /** A hand that nobody won can have passed the deal, if the rules were amended after it. */
  private boolean passesToWinner(PlayedHand hand) {
    return rules.dealerStays() == DealerStays.WINNER_DEALS
        && hand.dealPassed()
        && !hand.entry().wins().isEmpty();
  }

  /** Of several winners, the one whose turn comes first after the discarder's deals. */
  private static int winnersChair(PlayedHand hand) {
    List<UUID> chairs = hand.chairs();
    UUID discarder = hand.entry().discarder();
    int chair = discarder == null ? 0 : chairs.indexOf(discarder);
    while (!hand.entry().isWonBy(chairs.get(chair))) {
      chair = (chair + 1) % chairs.size();
    }
    return chair;
  }

  private static boolean isRoundComplete(List<PlayedHand> hands) {
    PlayedHand last = hands.get(hands.size() - 1);
    int turnsLeft = last.chairs().size();
    for (int index = hands.size() - 1; index >= 0 && turnsLeft > 0; index--) {
      PlayedHand hand = hands.get(index);
      if (hand.deal().roundWind() != last.deal().roundWind()) {
        break;
      }
      turnsLeft -= hand.dealPassed() ? 1 : 0;
    }
    return turnsLeft == 0;
  }
}
