package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.HandRow;
import org.jspecify.annotations.Nullable;

/** A hand of a game. */
public record HandView(
    UUID id,
    String page,
    UUID game,
    @JsonInclude @Schema(description = "Null once voided.") @Nullable Integer number,
    boolean corrected,
    Instant recordedAt,
    @JsonUnwrapped PlayView play,
    @Schema(description = "In the answer to a write: the game's version after it.")
        @Nullable Integer version) {

  static HandView of(HandRow row) {
    return of(row, row.played(), null);
  }

  static HandView of(HandRow row, PlayedHand hand, @Nullable Integer version) {
    return new HandView(
        row.id,
        PagePath.hand(row.id),
        row.gameId,
        row.number,
        row.corrected,
        row.recordedAt,
        PlayView.of(hand),
        version);
  }
}
