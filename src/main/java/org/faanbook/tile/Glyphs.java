package org.faanbook.tile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The characters that stand for a rank, a suit or a whole tile. */
final class Glyphs {
  private static final String NUMERALS = "一二三四五六七八九";
  private static final int FIRST_PICTURE = 0x1F000;

  /**
   * The tiles in the order of Unicode's mahjong block, which differs from {@link Tile}'s: for
   * example, the dragons run backwards, and bamboo precedes chrysanthemum.
   */
  private static final List<Tile> PICTURES = pictures();

  private Glyphs() {}

  private static List<Tile> pictures() {
    List<Tile> order = new ArrayList<>();
    Collections.addAll(order, Tile.EAST, Tile.SOUTH, Tile.WEST, Tile.NORTH);
    Collections.addAll(order, Tile.RED, Tile.GREEN, Tile.WHITE);
    for (Suit suit : List.of(Suit.CHARACTERS, Suit.BAMBOO, Suit.DOTS)) {
      IntStream.rangeClosed(1, 9).forEach(rank -> order.add(Tile.of(suit, rank)));
    }
    Collections.addAll(order, Tile.PLUM, Tile.ORCHID, Tile.BAMBOO, Tile.CHRYSANTHEMUM);
    order.addAll(Tile.SEASONS);
    return List.copyOf(order);
  }

  /** Shortens two-character spoken names, such as 紅中 and 東風, to the one character on the tile. */
  static String shorten(String text) {
    return text.chars().allMatch(each -> each < 0x80)
        ? text
        : text.replaceAll("[紅红](?=中)|(?<=白)板|(?<=[發发])[財财]|(?<=[東东南西北])[風风]|(?<=[萬万筒索])子", "");
  }

  /** Turns full-width digits, letters and commas into plain ones, and capitals into lower case. */
  static int normalised(int glyph) {
    return Character.toLowerCase(glyph >= '！' && glyph <= '～' ? glyph - '！' + '!' : glyph);
  }

  static boolean isSeparator(int glyph) {
    // Phones send a variation selector after the red dragon, to have it drawn as an emoji.
    return Character.isWhitespace(glyph)
        || Character.isSpaceChar(glyph)
        || ",、\uFE0E\uFE0F".indexOf(glyph) >= 0;
  }

  /** The digit that a glyph stands for, or -1. */
  static int rank(int glyph) {
    if (glyph >= '0' && glyph <= '9') {
      return glyph - '0';
    }
    int numeral = NUMERALS.indexOf(glyph == '伍' ? '五' : glyph);
    return numeral < 0 ? -1 : numeral + 1;
  }

  static @Nullable Suit suit(int glyph) {
    return switch (glyph) {
      case 'm', '萬', '万' -> Suit.CHARACTERS;
      case 'p', '筒', '餅', '饼' -> Suit.DOTS;
      case 's', '索', '條', '条' -> Suit.BAMBOO;
      case 'z' -> Suit.HONOURS;
      case 'f' -> Suit.BONUS;
      default -> null;
    };
  }

  static @Nullable Tile tile(int glyph) {
    if (glyph >= FIRST_PICTURE && glyph < FIRST_PICTURE + PICTURES.size()) {
      return PICTURES.get(glyph - FIRST_PICTURE);
    }
    return switch (glyph) {
      case '東', '东' -> Tile.EAST;
      case '南' -> Tile.SOUTH;
      case '西' -> Tile.WEST;
      case '北' -> Tile.NORTH;
      case '白' -> Tile.WHITE;
      case '發', '发', '発' -> Tile.GREEN;
      case '中' -> Tile.RED;
      case '梅' -> Tile.PLUM;
      case '蘭', '兰' -> Tile.ORCHID;
      case '菊' -> Tile.CHRYSANTHEMUM;
      case '竹' -> Tile.BAMBOO;
      case '春' -> Tile.SPRING;
      case '夏' -> Tile.SUMMER;
      case '秋' -> Tile.AUTUMN;
      case '冬' -> Tile.WINTER;
      default -> null;
    };
  }
}
