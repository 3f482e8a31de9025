package org.faanbook.projection;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.faanbook.journal.KeptText;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Score;
import org.faanbook.text.Message;

/**
 * Moves the names of house patterns between rules and the texts kept beside the log, because an
 * event holds no user's text.
 */
public final class HouseNames {
  private HouseNames() {}

  /**
   * Returns rules for an event: each name is replaced by its id, and is kept first if it is new.
   */
  public static Rules forEvent(Rules rules, Function<String, UUID> keep) {
    return rules.withHousePatterns(
        pattern ->
            pattern.named(
                null,
                pattern.nameText() == null ? keep.apply(pattern.label()) : pattern.nameText()));
  }

  /** Returns an event's rules with their names. */
  public static Rules read(Rules rules) {
    return rules.withHousePatterns(
        pattern ->
            pattern.named(KeptText.read(requireNonNull(pattern.nameText())), pattern.nameText()));
  }

  /**
   * Gives each unchanged name the id that it has in earlier rules, so that the same rules stay
   * equal.
   */
  public static Rules continuing(Rules earlier, Rules rules) {
    return rules.withHousePatterns(
        pattern ->
            earlier
                .housePattern(pattern.id())
                .filter(old -> old.label().equals(pattern.label()))
                .map(old -> pattern.named(old.name(), old.nameText()))
                .orElse(pattern));
  }

  /** Returns the name that a called pattern had, or its id if the rules no longer play it. */
  public static String of(Score.HouseAward award) {
    return award.nameText() == null ? award.id() : KeptText.read(award.nameText());
  }

  /** Names every pattern that counted, the club's own last. */
  public static List<Message> labels(Score score) {
    return Stream.concat(
            score.patterns().stream().map(award -> award.pattern().label()),
            score.housePatterns().stream()
                .filter(award -> award.leftOut() == null)
                .map(award -> Message.of("as-typed", of(award))))
        .toList();
  }
}
