package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.game.Amendment;
import org.faanbook.game.Change;
import org.faanbook.game.Correction;
import org.faanbook.game.Entry;
import org.faanbook.game.Expected;
import org.faanbook.game.LaterHands;
import org.faanbook.game.Restoration;
import org.faanbook.play.VoidedHands;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A reason, and exactly one of replacement, void, insertBefore and restore. A restore may come with
 * a replacement.
 */
public record CorrectionRequest(
    String reason,
    @Nullable HandRequest replacement,
    @JsonProperty("void") @Nullable Boolean voids,
    @Nullable HandRequest insertBefore,
    @Nullable LaterHands laterHands,
    @Nullable Integer version,
    @Nullable String basis,
    @Schema(
            description =
                "Brings back a voided hand that would have this number, with the players and the deal that it had.")
        @Nullable Boolean restore,
    @Schema(
            description =
                "With restore: the hand's id. By default it is the one that was voided last.")
        @Nullable UUID hand) {
  Amendment correction(UUID game, int number) {
    boolean voided = Boolean.TRUE.equals(voids);
    boolean restores = Boolean.TRUE.equals(restore);
    long asked =
        Stream.of(replacement != null || restores, voided, insertBefore != null)
            .filter(given -> given)
            .count();
    if (asked != 1) {
      throw (asked == 0 ? Fault.MISSING_FIELD : Fault.BAD_FIELD)
          .at("replacement", "request.one-change");
    }
    if (restores) {
      Entry entry = replacement == null ? null : Refusal.within("replacement", replacement::entry);
      // The version is checked first, so that a stale phone is not told that the hand is missing.
      expected().forEach(each -> each.checkVersion(game, GameRow.get(game).version));
      return new Restoration(number, VoidedHands.at(game, number, hand), entry, laterHands);
    }
    if (hand != null) {
      throw Fault.BAD_FIELD.at("hand", "restore.hand-without-restore");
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
    HandRequest played = replacement != null ? replacement : insertBefore;
    return List.of(
        new Expected(null, version), played == null ? Expected.ANYTHING : played.expected());
  }
}
