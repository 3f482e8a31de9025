package org.faanbook.rules;

import org.faanbook.text.Coded;

/** An optional rule that some tables play and others do not. */
public enum Custom implements Coded {
  /** The game is played with the eight bonus tiles, the flowers and seasons. */
  FLOWERS,
  /** Two or three players may win on one discard. */
  MULTIPLE_WINNERS,
  /**
   * A hand with a concealed kong earns neither the closed-hand nor the four-concealed-pungs
   * pattern.
   */
  CONCEALED_KONG_SPOILS,
  /** Nine gates on a discard needs exactly 1112345678999 before the win. */
  PURE_NINE_GATES,
  /**
   * A win on the last discard earns the last-tile pattern, as a win on the last tile drawn does.
   */
  LAST_DISCARD_SCORES,
  /** Winning on a bonus tile's replacement counts as winning after a kong. */
  BONUS_TILE_IS_KONG,
  /**
   * A {@linkplain Pattern#isGreatHand great hand} earns nothing more for other shapes, winds,
   * dragons or flowers.
   */
  GREAT_HANDS_COUNT_ALONE,
  /** A liable player pays for a win on a discard too, not only for a self-draw. */
  LIABLE_ON_DISCARD,
  /**
   * When a player wins on the tile that another was adding to a kong (robbing the kong), that other
   * player alone pays all that a self-draw would bring.
   */
  ROBBED_KONG_PAYS_SELF_DRAW
}
