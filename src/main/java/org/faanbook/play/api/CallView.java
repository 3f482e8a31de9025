package org.faanbook.play.api;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Worth;
import org.jspecify.annotations.Nullable;

/** A pattern that a winner can call under some rules. */
public record CallView(
    String id,
    String name,
    String chinese,
    Worth faan,
    @Schema(description = "How many times one hand can count it.") int most,
    @Schema(description = "Called often enough to be kept in sight.") boolean usual,
    @Schema(description = "One of the club's own.") boolean house,
    @Schema(description = "True if it needs a self-draw, false if it needs a discard.")
        @Nullable Boolean selfDraw) {

  private static final List<Pattern> USUAL =
      List.of(
          Pattern.HALF_FLUSH,
          Pattern.ALL_PUNGS,
          Pattern.FULL_FLUSH,
          Pattern.ALL_CHOWS,
          Pattern.DRAGON_PUNG,
          Pattern.SEAT_WIND,
          Pattern.ROUND_WIND,
          Pattern.CLOSED_HAND,
          Pattern.NO_FLOWERS,
          Pattern.SEAT_FLOWER);

  /**
   * Lists the usual patterns, then the club's own, then the rest. A self-draw need not be called.
   */
  public static List<CallView> of(Rules rules) {
    // A robbed kong can change who pays even where it earns no faan.
    Predicate<Pattern> offered =
        pattern ->
            pattern != Pattern.SELF_DRAW
                && (rules.plays(pattern) || pattern == Pattern.ROBBING_KONG);
    return Stream.of(
            USUAL.stream().filter(offered).map(pattern -> of(pattern, rules)),
            rules.housePatterns().stream()
                .map(
                    own ->
                        new CallView(
                            own.id(),
                            own.label(),
                            own.label(),
                            own.faan(),
                            own.most(),
                            false,
                            true,
                            null)),
            Stream.of(Pattern.values())
                .filter(offered)
                .filter(pattern -> !USUAL.contains(pattern))
                .map(pattern -> of(pattern, rules)))
        .flatMap(calls -> calls)
        .toList();
  }

  private static CallView of(Pattern pattern, Rules rules) {
    Boolean selfDraw =
        switch (pattern) {
          case AFTER_KONG, AFTER_DOUBLE_KONG, HEAVENLY, SEVEN_FLOWERS -> Boolean.TRUE;
          case ROBBING_KONG, EARTHLY, HUMAN -> Boolean.FALSE;
          case LAST_TILE -> rules.has(Custom.LAST_DISCARD_SCORES) ? null : Boolean.TRUE;
          default -> null;
        };
    return new CallView(
        pattern.id(),
        pattern.label().inEnglish(),
        pattern.chinese(),
        rules.faan().getOrDefault(pattern, new Worth.Faan(0)),
        pattern.most(),
        USUAL.contains(pattern),
        false,
        selfDraw);
  }
}
