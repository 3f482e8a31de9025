package org.faanbook.scoring;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/** A hand as people and programs write it, in tile notation. */
public record WrittenHand(
    @Nullable String concealed,
    @Nullable List<WrittenMeld> melds,
    @Nullable String winningTile,
    @Nullable String bonusTiles,
    @Nullable List<Condition> conditions) {

  /** A meld in notation. */
  public record WrittenMeld(Meld.Kind kind, String tiles) {}

  public static WrittenHand of(Hand hand) {
    return new WrittenHand(
        Notation.write(hand.concealed()),
        hand.melds().stream()
            .map(meld -> new WrittenMeld(meld.kind(), Notation.write(meld.tiles())))
            .toList(),
        hand.winningTile().toString(),
        Notation.write(hand.bonusTiles()),
        hand.conditions());
  }

  public static WrittenHand of(Claim.Flowers flowers) {
    return new WrittenHand(null, null, null, Notation.write(flowers.bonusTiles()), null);
  }

  /**
   * Parses the hand. Every field is parsed before any is checked, so that bad notation is reported
   * ahead of other faults.
   */
  public Claim read() {
    List<Tile> held = tiles("concealed", concealed);
    List<Meld> laid = new ArrayList<>();
    for (WrittenMeld meld : requireNonNullElse(melds, List.<WrittenMeld>of())) {
      laid.add(new Meld(meld.kind(), tiles("melds[" + laid.size() + "].tiles", meld.tiles())));
    }
    List<Tile> winning = tiles("winningTile", winningTile);
    List<Tile> bonus = tiles("bonusTiles", bonusTiles);
    List<Condition> claimed =
        conditions == null ? List.of() : conditions.stream().distinct().sorted().toList();
    if (held.isEmpty() && laid.isEmpty() && winning.isEmpty()) {
      return new Claim.Flowers(bonus, claimed);
    }
    if (winning.size() != 1) {
      throw Fault.IMPOSSIBLE_TILES.at("winningTile", "tiles.one-winning-tile", winning.size());
    }
    return new Hand(held, List.copyOf(laid), winning.get(0), bonus, claimed);
  }

  private static List<Tile> tiles(String field, @Nullable String text) {
    return text == null ? List.of() : Refusal.within(field, () -> Notation.read(text));
  }
}
