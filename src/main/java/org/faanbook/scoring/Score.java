package org.faanbook.scoring;

import java.util.List;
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
 * @param reading how the tiles were grouped, or null if no playing tiles were shown
 */
public record Score(
    int faan, int total, List<Award> patterns, List<LeftOut> leftOut, @Nullable Reading reading) {

  /**
   * A pattern that counted.
   *
   * @param tiles the tiles that made the pattern, or none if it comes from the whole hand
   */
  public record Award(Pattern pattern, int faan, boolean limit, List<Tile> tiles) {}

  /**
   * A pattern that the hand has, but that earned nothing.
   *
   * @param by the pattern that excluded it, or null if the rules do not play it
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
    NOT_PLAYED
  }

  public boolean capped() {
    return total > faan;
  }

  public boolean limit() {
    return patterns.stream().anyMatch(Award::limit);
  }
}
