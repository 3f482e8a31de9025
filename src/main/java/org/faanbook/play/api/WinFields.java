package org.faanbook.play.api;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** The choices that every request with a win in it must make in the same way. */
final class WinFields {
  static final String CALLED =
      "In place of hand or faan: the ids of the patterns that the winner called, repeated where one counts more than once. Beside hand: house patterns only.";
  private static final int MAX_CALLS = 100;

  private WinFields() {}

  static void requireOneSource(@Nullable Object discarder, @Nullable Boolean selfDraw) {
    if ((discarder != null) == Boolean.TRUE.equals(selfDraw)) {
      Fault fault = discarder == null ? Fault.MISSING_FIELD : Fault.BAD_FIELD;
      throw fault.at("discarder", "request.discarder-or-self-draw");
    }
  }

  static Claim claim(
      @Nullable WrittenHand hand,
      @Nullable Integer faan,
      @Nullable Boolean robbedKong,
      @Nullable List<String> called) {
    boolean robbed = Boolean.TRUE.equals(robbedKong);
    if (hand == null && called == null) {
      if (faan == null) {
        throw Fault.MISSING_FIELD.at("hand", "request.hand-or-faan");
      }
      return new Claim.Counted(faan, robbed);
    }
    if (faan != null) {
      throw Fault.BAD_FIELD.at("faan", hand == null ? "called.with-faan" : "request.hand-or-faan");
    }
    if (robbed) {
      throw Fault.BAD_FIELD.at(
          "robbedKong", hand == null ? "called.robbed-kong" : "request.robbed-kong-with-hand");
    }
    return shown(hand, requireNonNullElse(called, List.of()));
  }

  /**
   * Refuses an id that is neither a pattern nor a house pattern, so that a typing error is not
   * scored as 0 faan.
   */
  static void requireKnown(Claim claim, Rules rules) {
    for (String id : claim.housePatterns()) {
      if (rules.housePattern(id).isEmpty()) {
        throw unknown(id);
      }
    }
  }

  static Refusal unknown(String id) {
    return Fault.BAD_FIELD.at("called", "called.unknown", Refusal.quote(id));
  }

  /** Returns a claim's calls as a request gives them, or null if it has none. */
  static @Nullable List<String> called(Claim claim) {
    if (claim.shown() instanceof Claim.Called called) {
      return Stream.concat(
              called.patterns().stream().map(Pattern::id), claim.housePatterns().stream())
          .toList();
    }
    return claim.housePatterns().isEmpty() ? null : claim.housePatterns();
  }

  private static Claim shown(@Nullable WrittenHand hand, List<String> called) {
    if (called.size() > MAX_CALLS) {
      throw Fault.BAD_FIELD.at("called", "called.too-many", MAX_CALLS);
    }
    List<Pattern> patterns = new ArrayList<>();
    List<String> house = new ArrayList<>();
    called.forEach(
        id -> Coded.find(Pattern.class, id).ifPresentOrElse(patterns::add, () -> house.add(id)));
    if (hand != null && !patterns.isEmpty()) {
      throw Fault.BAD_FIELD.at("called", "called.beside-hand", patterns.get(0).label());
    }
    Claim shown =
        hand == null ? new Claim.Called(List.copyOf(patterns)) : Refusal.within("hand", hand::read);
    return house.isEmpty() ? shown : new Claim.WithHousePatterns(shown, List.copyOf(house));
  }
}
