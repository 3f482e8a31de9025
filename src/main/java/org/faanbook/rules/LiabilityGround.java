package org.faanbook.rules;

import org.faanbook.text.Coded;

/**
 * A risky discard that makes a player liable to pay for the other losers, named after the set that
 * it gave the winner. The grounds are only displayed: the players decide who is liable.
 */
public enum LiabilityGround implements Coded {
  FOURTH_WIND_PUNG,
  FOURTH_KONG,
  FOURTH_EXPOSED_SET,
  THIRD_DRAGON_SET
}
