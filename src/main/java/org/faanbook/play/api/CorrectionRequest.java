package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.game.Change;
import org.faanbook.game.Correction;
import org.faanbook.game.Expected;
import org.faanbook.game.LaterHands;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** A reason, and exactly one of replacement, void and insertBefore. */
public record CorrectionRequest(
    String reason,
    @Nullable HandRequest replacement,
    @JsonProperty("void") @Nullable Boolean voids,
    @Nullable HandRequest insertBefore,
    @Nullable LaterHands laterHands,
    @Nullable Integer version,
    @Nullable String basis) {

  Correction correction(int number) {
    boolean voided = Boolean.TRUE.equals(voids);
    long asked =
        Stream.of(replacement != null, voided, insertBefore != null).filter(given -> given).count();
    if (asked != 1) {
      throw (asked == 0 ? Fault.MISSING_FIELD : Fault.BAD_FIELD)
          .at("replacement", "request.one-change");
    }
    if (replacement != null) {
      return new Correction(
          number, Change.REPLACED, Refusal.within("replacement", replacement::entry), laterHands);
    }
    if (insertBefore != null) {
      return new Correction(
          number, Change.INSERTED, Refusal.within("insertBefore", insertBefore::entry), laterHands);
    }
    return new Correction(number, Change.VOIDED, null, laterHands);
  }

  /** The version may be sent beside the hand or inside it. */
  List<Expected> expected() {
    HandRequest hand = replacement != null ? replacement : insertBefore;
    return List.of(new Expected(null, version), hand == null ? Expected.ANYTHING : hand.expected());
  }
}
