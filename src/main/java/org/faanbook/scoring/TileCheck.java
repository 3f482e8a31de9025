package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.faanbook.tile.TileCounts;

/** Refuses impossible tiles, such as a fifth copy of a tile or a hand of the wrong size. */
public final class TileCheck {

  private static final List<String> MELDS =
      List.of("hand.melds[0]", "hand.melds[1]", "hand.melds[2]", "hand.melds[3]");
  private static final int FLOWERS_TO_WIN = 7;
  private static final String BONUS = "hand.bonusTiles";

  private TileCheck() {}

  static void check(Hand hand, Rules rules) {
    requirePlaying("hand.concealed", hand.concealed());
    requirePlaying("hand.winningTile", List.of(hand.winningTile()));
    checkMelds(hand.melds());
    int wanted = Hand.TILES_BEFORE_THE_WIN - 3 * hand.melds().size();
    if (hand.concealed().size() != wanted) {
      throw Fault.IMPOSSIBLE_TILES.at(
          "hand.concealed", "tiles.count", hand.concealed().size(), hand.melds().size(), wanted);
    }
    TileCounts all = hand.looseTiles();
    for (Meld meld : hand.melds()) {
      all.add(meld.tiles());
    }
    requireCopies("hand", all);
    checkBonus(hand.bonusTiles(), rules);
  }

  static void check(Claim.Flowers flowers, Rules rules) {
    checkBonus(flowers.bonusTiles(), rules);
    if (flowers.bonusTiles().size() < FLOWERS_TO_WIN) {
      throw Fault.IMPOSSIBLE_TILES.at("hand", "tiles.too-few-flowers", flowers.bonusTiles().size());
    }
  }

  /**
   * Checks hands that won on the same discard. They must have the same winning tile, and together
   * use no more copies of any tile than exist.
   */
  public static void checkTogether(String field, List<Hand> hands) {
    List<Tile> winning = hands.stream().map(Hand::winningTile).distinct().toList();
    if (winning.size() > 1) {
      throw Fault.IMPOSSIBLE_TILES.at(field, "tiles.different-discards", winning);
    }
    List<Tile> playing = new ArrayList<>(winning);
    List<Tile> bonus = new ArrayList<>();
    for (Hand hand : hands) {
      playing.addAll(hand.concealed());
      hand.melds().forEach(meld -> playing.addAll(meld.tiles()));
      bonus.addAll(hand.bonusTiles());
    }
    requireCopies(field, TileCounts.of(playing));
    requireSingles(field, bonus);
  }

  /**
   * Checks whatever tiles were shown for wins on the same discard. Where nobody said which tile
   * that was, some tile that every hand holds must do.
   */
  public static void checkSharedDiscard(String field, List<Claim> claims) {
    List<Tile> playing = new ArrayList<>();
    List<Tile> bonus = new ArrayList<>();
    Set<Tile> discards = EnumSet.allOf(Tile.class);
    List<Hand> whole = new ArrayList<>();
    int hands = 0;
    for (Claim claim : claims) {
      if (claim.shown() instanceof Hand hand) {
        whole.add(hand);
        playing.addAll(hand.allTiles());
        bonus.addAll(hand.bonusTiles());
        discards.retainAll(List.of(hand.winningTile()));
        hands++;
      } else if (claim.shown() instanceof HandInSets hand) {
        playing.addAll(hand.allTiles());
        bonus.addAll(hand.bonusTiles());
        discards.retainAll(
            hand.winningTile() == null ? hand.allTiles() : List.of(hand.winningTile()));
        hands++;
      }
    }
    checkTogether(field, whole);
    if (discards.isEmpty()) {
      throw Fault.IMPOSSIBLE_TILES.at(field, "sets.no-shared-tile");
    }
    // Each hand includes the same discard, so it is assumed to be the tile with the most copies in
    // all.
    TileCounts counts = TileCounts.of(playing);
    Tile discard = Collections.max(discards, Comparator.comparingInt(counts::count));
    counts.remove(Collections.nCopies(Math.max(hands - 1, 0), discard));
    requireCopies(field, counts);
    requireSingles(field, bonus);
  }

  private static void checkMelds(List<Meld> melds) {
    if (melds.size() > MELDS.size()) {
      throw Fault.IMPOSSIBLE_TILES.at("hand.melds", "tiles.too-many-melds", melds.size());
    }
    for (int index = 0; index < melds.size(); index++) {
      Meld meld = melds.get(index);
      String field = MELDS.get(index);
      requirePlaying(field, meld.tiles());
      if (!meld.isWhatItSays()) {
        String key = "tiles.not-a-" + meld.group().kind().id();
        throw Fault.IMPOSSIBLE_TILES.at(field, key, Refusal.quote(Notation.write(meld.tiles())));
      }
    }
  }

  private static void checkBonus(List<Tile> bonusTiles, Rules rules) {
    if (bonusTiles.isEmpty()) {
      return;
    }
    for (Tile tile : bonusTiles) {
      if (!tile.isBonus()) {
        throw Fault.IMPOSSIBLE_TILES.at(BONUS, "tiles.not-bonus", tile);
      }
    }
    requireSingles(BONUS, bonusTiles);
    if (!rules.has(Custom.FLOWERS)) {
      throw Fault.IMPOSSIBLE_TILES.at(BONUS, "tiles.no-flowers");
    }
  }

  private static void requirePlaying(String field, List<Tile> tiles) {
    for (Tile tile : tiles) {
      if (tile.isBonus()) {
        throw Fault.IMPOSSIBLE_TILES.at(field, "tiles.bonus-in-hand", tile);
      }
    }
  }

  private static void requireCopies(String field, TileCounts counts) {
    Tile surplus = counts.firstAbove(Tile.COPIES);
    if (surplus != null) {
      throw Fault.IMPOSSIBLE_TILES.at(field, "tiles.fifth-copy", counts.count(surplus), surplus);
    }
  }

  private static void requireSingles(String field, List<Tile> bonusTiles) {
    Tile twice = TileCounts.of(bonusTiles).firstAbove(1);
    if (twice != null) {
      throw Fault.IMPOSSIBLE_TILES.at(field, "tiles.bonus-twice", twice);
    }
  }
}
