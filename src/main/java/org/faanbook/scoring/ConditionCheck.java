package org.faanbook.scoring;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;

/** Checks which winning conditions are possible for a win's seats and tiles. */
public final class ConditionCheck {
  private ConditionCheck() {}

  /** The conditions that an entry form should offer for these seats and tiles. */
  public static List<Condition> possible(Declaration win, Rules rules) {
    if (win.claim().shown() instanceof HandInSets inSets) {
      return Possibilities.conditions(win, inSets, rules);
    }
    if (!(win.claim().shown() instanceof Hand hand)) {
      return List.of();
    }
    return Arrays.stream(Condition.values())
        .filter(condition -> canHold(condition, win, hand, rules))
        .toList();
  }

  static void checkSeats(Declaration win) {
    if (win.winner() == win.discarder()) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("discarder", "conditions.own-discard");
    }
    if (win.winner() == win.liable()) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("liable", "conditions.own-liability");
    }
  }

  static void check(Declaration win, Hand hand, Rules rules) {
    for (Condition condition : hand.conditions()) {
      if (!canHold(condition, win, hand, rules)) {
        boolean bonusWillDo =
            condition == Condition.AFTER_KONG && rules.has(Custom.BONUS_TILE_IS_KONG);
        String key = "conditions." + (bonusWillDo ? "after-kong-or-bonus" : condition.id());
        throw Fault.IMPOSSIBLE_CONDITIONS.at("hand.conditions", key, hand.winningTile());
      }
    }
  }

  static boolean canHold(Condition condition, Declaration win, Hand hand, Rules rules) {
    return switch (condition) {
      case LAST_TILE -> true;
      case AFTER_KONG -> win.selfDraw() && drewReplacement(hand, rules);
      case AFTER_DOUBLE_KONG -> win.selfDraw() && hand.kongs() >= 2;
      case ROBBING_KONG -> canRob(win, hand);
      case ROBBING_CONCEALED_KONG -> canRob(win, hand) && isThirteenOrphans(hand);
      case HEAVENLY -> win.winner() == Wind.EAST && win.selfDraw() && isOpeningHand(hand);
      case EARTHLY -> win.discarder() == Wind.EAST && hand.melds().isEmpty() && isEarly(hand);
      case HUMAN -> !win.selfDraw() && !hand.hasExposedMeld() && isEarly(hand);
    };
  }

  private static boolean drewReplacement(Hand hand, Rules rules) {
    return hand.kongs() > 0
        || (rules.has(Custom.BONUS_TILE_IS_KONG) && !hand.bonusTiles().isEmpty());
  }

  /**
   * To rob a kong, the winner must hold no other copy of the tile, because the kong's maker has the
   * other three.
   */
  private static boolean canRob(Declaration win, Hand hand) {
    return !win.selfDraw() && Collections.frequency(hand.allTiles(), hand.winningTile()) == 1;
  }

  private static boolean isThirteenOrphans(Hand hand) {
    return Readings.of(hand).stream()
        .anyMatch(reading -> reading.shape() == Reading.Shape.THIRTEEN_ORPHANS);
  }

  private static boolean isOpeningHand(Hand hand) {
    return hand.melds().isEmpty() && List.of(Condition.HEAVENLY).containsAll(hand.conditions());
  }

  private static boolean isEarly(Hand hand) {
    return List.of(Condition.EARTHLY, Condition.HUMAN).containsAll(hand.conditions());
  }
}
