package org.faanbook.play.api;

import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.game.Change;
import org.faanbook.game.LaterHands;
import org.faanbook.projection.CorrectionRow;
import org.jspecify.annotations.Nullable;

/** A correction. Its page is that of its hand. */
public record CorrectionView(
    UUID id,
    String page,
    UUID game,
    @Nullable UUID hand,
    @Schema(description = "The hand's number at the time.") int number,
    Change change,
    @Nullable LaterHands laterHands,
    String reason,
    Instant recordedAt,
    String recordedBy,
    @Schema(description = "In the answer to a write: the game's version after it.")
        @Nullable Integer version) {

  static CorrectionView of(CorrectionRow row, @Nullable Integer version) {
    return new CorrectionView(
        row.id,
        row.handId == null ? PagePath.game(row.gameId) : PagePath.hand(row.handId),
        row.gameId,
        row.handId,
        row.number,
        row.change,
        row.laterHands,
        row.reason(),
        row.recordedAt,
        row.recordedBy,
        version);
  }
}
