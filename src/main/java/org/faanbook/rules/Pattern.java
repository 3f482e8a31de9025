package org.faanbook.rules;

import org.faanbook.text.Coded;
import org.faanbook.text.Message;

/**
 * Every feature of a winning hand that can earn faan, in the order of the scoring chart that clubs
 * hang on the wall.
 */
public enum Pattern implements Coded {
  ALL_CHOWS("平糊"),
  ALL_PUNGS("對對糊"),
  HALF_FLUSH("混一色"),
  FULL_FLUSH("清一色"),
  MIXED_TERMINALS("花么九"),
  SMALL_DRAGONS("小三元"),
  BIG_DRAGONS("大三元"),
  SMALL_WINDS("小四喜"),
  SEVEN_PAIRS("七對子"),
  FOUR_CONCEALED_PUNGS("坎坎糊"),
  ALL_HONOURS("字一色"),
  ALL_TERMINALS("清么九"),
  NINE_GATES("九蓮寶燈"),
  BIG_WINDS("大四喜"),
  FOUR_KONGS("十八羅漢"),
  THIRTEEN_ORPHANS("十三么"),
  DRAGON_PUNG("三元牌"),
  SEAT_WIND("門風"),
  ROUND_WIND("圈風"),
  SELF_DRAW("自摸"),
  CLOSED_HAND("門前清"),
  ROBBING_KONG("搶槓"),
  LAST_TILE("海底撈月"),
  AFTER_KONG("槓上開花"),
  AFTER_DOUBLE_KONG("槓上槓"),
  HEAVENLY("天糊"),
  EARTHLY("地糊"),
  HUMAN("人糊"),
  NO_FLOWERS("無花"),
  SEAT_FLOWER("正花"),
  FLOWER_SET("一臺花"),
  SEVEN_FLOWERS("小花糊"),
  EIGHT_FLOWERS("大花糊");

  private final String chinese;

  Pattern(String chinese) {
    this.chinese = chinese;
  }

  /** The name called out at the table, shown beside the label in every language. */
  public String chinese() {
    return chinese;
  }

  public Message label() {
    return Message.of("pattern." + id());
  }

  /**
   * Returns whether this is one of the seven rare, high-scoring shapes (例牌), which some rules count
   * alone.
   */
  public boolean isGreatHand() {
    return isBetween(FOUR_CONCEALED_PUNGS, THIRTEEN_ORPHANS);
  }

  /**
   * Returns whether this still adds to a great hand under {@link Custom#GREAT_HANDS_COUNT_ALONE}.
   */
  public boolean joinsGreatHand() {
    return isBetween(SELF_DRAW, EARTHLY) || this == SEVEN_PAIRS || this == EIGHT_FLOWERS;
  }

  /** Returns how many times one hand can hold this pattern. */
  public int most() {
    return switch (this) {
      case DRAGON_PUNG -> 3;
      case SEAT_FLOWER, FLOWER_SET -> 2;
      default -> 1;
    };
  }

  public boolean needsFlowers() {
    return isBetween(NO_FLOWERS, EIGHT_FLOWERS);
  }

  private boolean isBetween(Pattern first, Pattern last) {
    return compareTo(first) >= 0 && compareTo(last) <= 0;
  }
}
