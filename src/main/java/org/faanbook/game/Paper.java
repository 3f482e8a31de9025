package org.faanbook.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;

/**
 * The result of a game that was scored on paper.
 *
 * @param totals each chair's total, as it was written down, less any stack of chips that it began
 *     with
 * @param transfers the transfers that make up the difference between what was logged and those
 *     totals
 */
public record Paper(List<Points> totals, List<Transfer> transfers) {
  private static final int MAX_POINTS = 1_000_000_000;

  /**
   * Checks the totals and works out their transfers. The club's share is the false-win penalties
   * that were paid to the club instead of to players.
   */
  static Paper of(Game game, List<Points> totals, Points clubShare) {
    Map<UUID, Points> owed = new LinkedHashMap<>();
    for (int chair = 0; chair < game.chairs().size(); chair++) {
      owed.put(game.chairs().get(chair), checkTotal(Wind.at(chair).id(), totals.get(chair)));
    }
    owed.put(game.club(), check("club", clubShare, 0));
    Points sum = owed.values().stream().reduce(Points.ZERO, Points::plus);
    if (sum.signum() != 0) {
      throw Fault.UNBALANCED.because("paper.unbalanced", sum.toString());
    }
    for (PlayedHand hand : game.hands()) {
      for (int chair = 0; chair < hand.chairs().size(); chair++) {
        UUID sat = hand.chairs().get(chair);
        owed.merge(holder(game, sat, chair), hand.net(sat).negated(), Points::plus);
      }
      owed.merge(game.club(), hand.clubShare().negated(), Points::plus);
    }
    for (SidePayment payment : game.sidePayments()) {
      payment
          .chairs()
          .forEach(
              (sat, chair) ->
                  owed.merge(holder(game, sat, chair), payment.net(sat).negated(), Points::plus));
    }
    return new Paper(totals, transfers(owed));
  }

  /** Turns chip counts into what each chair gained or lost. */
  static List<Points> lessStack(List<Points> chips, Points stack, Points clubShare) {
    Points handedOut = check("stack", stack, 0).times(chips.size());
    Points counted = check("club", clubShare, 0);
    for (int chair = 0; chair < chips.size(); chair++) {
      counted = counted.plus(checkTotal(Wind.at(chair).id(), chips.get(chair)));
    }
    if (!counted.equals(handedOut)) {
      throw Fault.UNBALANCED.because(
          "paper.chips-unbalanced",
          counted.toString(),
          chips.size(),
          stack.toString(),
          handedOut.toString());
    }
    return chips.stream().map(count -> count.plus(stack.negated())).toList();
  }

  /**
   * A paper total belongs to a chair, so the points of a player who has left count towards the
   * total of whoever now has that chair.
   */
  private static UUID holder(Game game, UUID sat, int chair) {
    return game.chairs().contains(sat) ? sat : game.chairs().get(chair);
  }

  public Points net(UUID account) {
    return Transfer.net(transfers, account);
  }

  /**
   * Returns this paper with a chair's total shared out, so that a player who left the game ends
   * with exactly their own points. Whoever now has the chair keeps the rest.
   */
  public Paper sharedWith(UUID leaver, Points own, UUID successor, List<PlayedHand> hands) {
    Points held = hands.stream().map(hand -> hand.net(leaver)).reduce(net(leaver), Points::plus);
    Points due = own.plus(held.negated());
    return plus(Map.of(leaver, due, successor, due.negated()));
  }

  /** Returns the same written totals, with the transfers moved by amounts that sum to zero. */
  Paper plus(Map<UUID, Points> changes) {
    Map<UUID, Points> owed = new TreeMap<>(changes);
    Transfer.accounts(transfers)
        .forEach(account -> owed.merge(account, net(account), Points::plus));
    return new Paper(totals, transfers(owed));
  }

  /** Returns transfers that come to these amounts, which sum to zero. It uses up the map. */
  static List<Transfer> transfers(Map<UUID, Points> owed) {
    List<Transfer> transfers = new ArrayList<>();
    for (Map.Entry<UUID, Points> loser : owed.entrySet()) {
      for (Map.Entry<UUID, Points> winner : owed.entrySet()) {
        Points points =
            new Points(Math.min(-loser.getValue().hundredths(), winner.getValue().hundredths()));
        if (points.signum() > 0) {
          transfers.add(new Transfer(loser.getKey(), winner.getKey(), points));
          loser.setValue(loser.getValue().plus(points));
          winner.setValue(winner.getValue().plus(points.negated()));
        }
      }
    }
    return List.copyOf(transfers);
  }

  /** Refuses a player's total that is beyond any real game. */
  public static Points checkTotal(String field, Points points) {
    return check(field, points, -MAX_POINTS);
  }

  private static Points check(String field, Points points, int least) {
    if (points.compareTo(Points.of(least)) < 0 || points.compareTo(Points.of(MAX_POINTS)) > 0) {
      throw Fault.BAD_VALUE.at(field, "value.range", field, least, MAX_POINTS);
    }
    return points;
  }
}
