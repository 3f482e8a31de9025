package org.faanbook.competition;

import java.util.UUID;
import org.faanbook.game.PlayedHand;
import org.faanbook.rules.Points;

/**
 * A player's totals over some hands: points, and counts of games, hands and wins. The word is used
 * as in "a player in good form".
 *
 * @param selfDraws wins on a tile that the player drew, not on another player's discard
 * @param dealIns hands that somebody won on this player's discard
 */
public record Form(Points points, int games, int hands, int wins, int selfDraws, int dealIns) {
  public static final Form NONE = new Form(Points.ZERO, 0, 0, 0, 0, 0);
  public static final Form ONE_GAME = new Form(Points.ZERO, 1, 0, 0, 0, 0);

  /** Returns a form with points alone, for points that come from no hand, such as a penalty. */
  public static Form of(Points points) {
    return new Form(points, 0, 0, 0, 0, 0);
  }

  /**
   * Returns what one hand adds to an account. The club's own account can gain points, but is never
   * counted as having played.
   */
  public static Form in(PlayedHand hand, UUID account) {
    int won = hand.entry().isWonBy(account) ? 1 : 0;
    UUID discarder = hand.entry().discarder();
    return new Form(
        hand.net(account),
        0,
        hand.chairs().contains(account) ? 1 : 0,
        won,
        discarder == null ? won : 0,
        account.equals(discarder) ? 1 : 0);
  }

  public Form plus(Form other) {
    return new Form(
        points.plus(other.points),
        games + other.games,
        hands + other.hands,
        wins + other.wins,
        selfDraws + other.selfDraws,
        dealIns + other.dealIns);
  }

  public Form reversed() {
    return new Form(points.negated(), -games, -hands, -wins, -selfDraws, -dealIns);
  }
}
