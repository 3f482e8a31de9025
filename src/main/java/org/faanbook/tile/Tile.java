package org.faanbook.tile;

import java.util.List;
import org.faanbook.text.Message;

/**
 * One of the 34 playing tiles or 8 bonus tiles. M, P and S are the three numbered {@link Suit
 * suits}, and WHITE, GREEN and RED are the dragons. Bonus tiles are set aside when drawn, and never
 * form sets.
 */
public enum Tile {
  M1,
  M2,
  M3,
  M4,
  M5,
  M6,
  M7,
  M8,
  M9,
  P1,
  P2,
  P3,
  P4,
  P5,
  P6,
  P7,
  P8,
  P9,
  S1,
  S2,
  S3,
  S4,
  S5,
  S6,
  S7,
  S8,
  S9,
  EAST,
  SOUTH,
  WEST,
  NORTH,
  WHITE,
  GREEN,
  RED,
  PLUM,
  ORCHID,
  CHRYSANTHEMUM,
  BAMBOO,
  SPRING,
  SUMMER,
  AUTUMN,
  WINTER;

  public static final List<Tile> ALL = List.of(values());
  public static final List<Tile> PLAYING = ALL.subList(0, PLUM.ordinal());
  public static final List<Tile> FLOWERS = List.of(PLUM, ORCHID, CHRYSANTHEMUM, BAMBOO);
  public static final List<Tile> SEASONS = List.of(SPRING, SUMMER, AUTUMN, WINTER);

  /** How many copies of each playing tile a mahjong set has. */
  public static final int COPIES = 4;

  private final Suit suit;
  private final int rank;

  Tile() {
    int place = ordinal();
    Suit[] suits = Suit.values();
    int index = 0;
    while (place >= suits[index].size()) {
      place -= suits[index++].size();
    }
    suit = suits[index];
    rank = place + 1;
  }

  public static Tile of(Suit suit, int rank) {
    if (rank < 1 || rank > suit.size()) {
      throw new IllegalArgumentException("No tile " + rank + suit.letter());
    }
    return ALL.get(first(suit) + rank - 1);
  }

  private static int first(Suit suit) {
    return suit == Suit.BONUS ? PLUM.ordinal() : suit.ordinal() * 9;
  }

  public Suit suit() {
    return suit;
  }

  public int rank() {
    return rank;
  }

  public boolean isBonus() {
    return suit == Suit.BONUS;
  }

  public boolean isHonour() {
    return suit() == Suit.HONOURS;
  }

  public boolean isWind() {
    return isHonour() && compareTo(NORTH) <= 0;
  }

  public boolean isDragon() {
    return isHonour() && compareTo(WHITE) >= 0;
  }

  public boolean isTerminal() {
    return suit().isNumbered() && (rank() == 1 || rank() == 9);
  }

  public boolean startsChow() {
    return suit().isNumbered() && rank() <= 7;
  }

  /** The tile that many ranks higher in the same suit. */
  public Tile plus(int ranks) {
    return of(suit(), rank() + ranks);
  }

  public Message label() {
    return suit().isNumbered()
        ? Message.of("tile." + suit().letter(), rank())
        : Message.of("tile." + this);
  }

  /** The tile in notation, such as {@code 5m}. */
  @Override
  public String toString() {
    return String.valueOf(rank()) + suit().letter();
  }
}
