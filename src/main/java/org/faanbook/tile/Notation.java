package org.faanbook.tile;

import java.util.ArrayList;
import java.util.List;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Reads and writes tiles as text: {@code 123m55z}, {@code 一二三萬 白白} or Unicode tiles. */
public final class Notation {
  public static final int LONGEST = 200;

  private Notation() {}

  public static List<Tile> read(String text) {
    if (text.length() > LONGEST) {
      throw Fault.BAD_NOTATION.because("notation.too-long", LONGEST);
    }
    List<Tile> tiles = new ArrayList<>();
    StringBuilder ranks = new StringBuilder();
    for (int typed : Glyphs.shorten(text).codePoints().toArray()) {
      int glyph = Glyphs.normalised(typed);
      int rank = Glyphs.rank(glyph);
      Suit suit = Glyphs.suit(glyph);
      Tile whole = Glyphs.tile(glyph);
      if (rank >= 0) {
        ranks.append(rank);
      } else if (suit != null) {
        addSuit(tiles, ranks, suit, typed);
      } else if (whole != null) {
        requireNoRanks(ranks);
        tiles.add(whole);
      } else if (!Glyphs.isSeparator(glyph)) {
        throw Fault.BAD_NOTATION.because(
            "notation.unknown", Refusal.quote(Character.toString(typed)));
      }
    }
    requireNoRanks(ranks);
    return List.copyOf(tiles);
  }

  /** Writes the tiles in the order given. Neighbours of the same suit share one suit letter. */
  public static String write(List<Tile> tiles) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < tiles.size(); index++) {
      Tile tile = tiles.get(index);
      text.append(tile.rank());
      if (index + 1 == tiles.size() || tiles.get(index + 1).suit() != tile.suit()) {
        text.append(tile.suit().letter());
      }
    }
    return text.toString();
  }

  private static void addSuit(List<Tile> tiles, StringBuilder ranks, Suit suit, int typed) {
    if (ranks.isEmpty()) {
      throw Fault.BAD_NOTATION.because("notation.no-rank", Character.toString(typed));
    }
    for (int index = 0; index < ranks.length(); index++) {
      int rank = ranks.charAt(index) - '0';
      if (rank < 1 || rank > suit.size()) {
        throw Fault.BAD_NOTATION.because("notation.no-such-tile", rank, suit.letter(), suit.size());
      }
      tiles.add(Tile.of(suit, rank));
    }
    ranks.setLength(0);
  }

  private static void requireNoRanks(StringBuilder ranks) {
    if (!ranks.isEmpty()) {
      throw Fault.BAD_NOTATION.because("notation.no-suit", Refusal.quote(ranks.toString()));
    }
  }
}
