package org.faanbook.scoring;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.UUID;
import org.faanbook.rules.Pattern;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;
import org.faanbook.tile.Tile;
import org.jspecify.annotations.Nullable;

/**
 * The faan of a win, with its reasons.
 *
 * @param faan the faan that are paid for, after the cap
 * @param total the faan before the cap
 * @param reading how the tiles were grouped, or null if no playing tiles were shown or it is not
 *     known how they lay
 * @param housePatterns the club's own patterns that were called, whether or not they counted
 */
public record Score(
    int faan,
    int total,
    List<Award> patterns,
    List<LeftOut> leftOut,
    @Nullable Reading reading,
    List<HouseAward> housePatterns) {

  /** A score without house patterns. */
  public Score(
      int faan, int total, List<Award> patterns, List<LeftOut> leftOut, @Nullable Reading reading) {
    this(faan, total, patterns, leftOut, reading, List.of());
  }

  public Score {
    // A stored score leaves an empty list out.
    housePatterns = requireNonNullElse(housePatterns, List.of());
  }

  /**
   * A house pattern that was called.
   *
   * @param nameText the id of its name, if that is kept beside a log
   * @param leftOut why it earned nothing, or null if it counted
   */
  public record HouseAward(
      String id, @Nullable UUID nameText, int faan, boolean limit, @Nullable Why leftOut) {
    /** Says why a pattern that was left out earned nothing. */
    public Message explanation() {
      return Message.of(
          leftOut == Why.NOT_PLAYED ? "left-out.not-played" : "left-out.stands-alone");
    }
  }

  /**
   * A pattern that counted.
   *
   * @param tiles the tiles that made the pattern, or none if it comes from the whole hand
   */
  public record Award(Pattern pattern, int faan, boolean limit, List<Tile> tiles) {}

  /**
   * A pattern that the hand has, but that earned nothing.
   *
   * @param by the pattern that excluded it, or null if no such pattern did
   */
  public record LeftOut(Pattern pattern, Why why, @Nullable Pattern by) {
    public Message explanation() {
      String key = "left-out." + why.id();
      return by == null ? Message.of(key) : Message.of(key, by.label());
    }
  }

  /** Why a pattern earned nothing. */
  public enum Why implements Coded {
    ABSORBED,
    LIMIT,
    GREAT_HAND,
    NOT_PLAYED,
    /** A house pattern is a limit hand. */
    HOUSE_LIMIT,
    /** It depends on the winning tile or on what was exposed, and that was not recorded. */
    UNKNOWN
  }

  public boolean capped() {
    return total > faan;
  }

  public boolean limit() {
    return patterns.stream().anyMatch(Award::limit)
        || (!housePatterns.isEmpty() && housePatterns.stream().anyMatch(HouseAward::limit));
  }
}
