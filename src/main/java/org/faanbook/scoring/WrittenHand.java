package org.faanbook.scoring;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Meld;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * A hand as people and programs write it, in tile notation.
 *
 * @param sets in place of concealed and melds: all of the playing tiles, set by set. The winning
 *     tile may then be left unknown.
 * @param exposed with sets: whether any was exposed, or null if that is unknown
 */
public record WrittenHand(
    @Nullable String concealed,
    @Nullable List<WrittenMeld> melds,
    @Nullable String winningTile,
    @Nullable String bonusTiles,
    @Nullable List<Condition> conditions,
    @Nullable List<WrittenSet> sets,
    @Nullable Boolean exposed) {
  private static final int MAX_SETS = 18;

  /** A hand whose winning tile and melds are known. */
  public WrittenHand(
      @Nullable String concealed,
      @Nullable List<WrittenMeld> melds,
      @Nullable String winningTile,
      @Nullable String bonusTiles,
      @Nullable List<Condition> conditions) {
    this(concealed, melds, winningTile, bonusTiles, conditions, null, null);
  }

  /**
   * A set, a pair or unsorted tiles in notation. Whether it was exposed is null if that is unknown.
   */
  public record WrittenSet(String tiles, @Nullable Boolean exposed) {}

  /** A meld in notation. */
  public record WrittenMeld(Meld.Kind kind, String tiles) {}

  /** Returns the tiles of any claim that has some. */
  public static Optional<WrittenHand> shownIn(Claim claim) {
    if (claim.shown() instanceof Hand hand) {
      return Optional.of(of(hand));
    }
    if (claim.shown() instanceof HandInSets hand) {
      return Optional.of(of(hand));
    }
    return claim.shown() instanceof Claim.Flowers flowers
        ? Optional.of(of(flowers))
        : Optional.empty();
  }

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

  public static WrittenHand of(HandInSets hand) {
    return new WrittenHand(
        null,
        null,
        Objects.toString(hand.winningTile(), null),
        Notation.write(hand.bonusTiles()),
        hand.conditions(),
        hand.sets().stream()
            .map(set -> new WrittenSet(Notation.write(set.tiles()), set.exposed()))
            .toList(),
        hand.exposed());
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
    if (sets != null || exposed != null) {
      return inSets(winning, bonus, claimed);
    }
    if (held.isEmpty() && laid.isEmpty() && winning.isEmpty()) {
      return new Claim.Flowers(bonus, claimed);
    }
    if (winning.size() != 1) {
      throw Fault.IMPOSSIBLE_TILES.at("winningTile", "tiles.one-winning-tile", winning.size());
    }
    return new Hand(held, List.copyOf(laid), winning.get(0), bonus, claimed);
  }

  private HandInSets inSets(List<Tile> winning, List<Tile> bonus, List<Condition> claimed) {
    if (sets == null || concealed != null || melds != null) {
      throw Fault.BAD_FIELD.at("sets", "sets.or-concealed");
    }
    if (sets.size() > MAX_SETS) {
      throw Fault.IMPOSSIBLE_TILES.at("sets", "sets.too-many", MAX_SETS);
    }
    List<HandInSets.HeldSet> read = new ArrayList<>();
    for (WrittenSet set : sets) {
      List<Tile> tiles = tiles("sets[" + read.size() + "].tiles", set.tiles());
      read.add(new HandInSets.HeldSet(tiles.stream().sorted().toList(), set.exposed()));
    }
    if (winning.size() > 1) {
      throw Fault.IMPOSSIBLE_TILES.at("winningTile", "tiles.one-winning-tile", winning.size());
    }
    read.removeIf(set -> set.tiles().isEmpty());
    return new HandInSets(
        List.copyOf(read), winning.isEmpty() ? null : winning.get(0), exposed, bonus, claimed);
  }

  private static List<Tile> tiles(String field, @Nullable String text) {
    return text == null ? List.of() : Refusal.within(field, () -> Notation.read(text));
  }
}
