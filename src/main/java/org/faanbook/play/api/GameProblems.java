package org.faanbook.play.api;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.api.Problem;
import org.faanbook.app.ReadTransaction;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.Replay;
import org.faanbook.game.StaleGame;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Adds to a refused hand or correction what its sender needs in order to try again. */
@Singleton
class GameProblems implements Problem.Extender {
  /** The fields that are added. */
  @Schema
  public record GameProblem(
      @Schema(description = "With stale-game: the game as it stands.") @Nullable GameView game,
      @Schema(description = "What replaying would do to each later hand.")
          @Nullable List<LaterHandView> differences)
      implements Problem.Extension {}

  /** A later hand as recorded, and either as it would be replayed or why it could not stand. */
  public record LaterHandView(
      int number, PlayView recorded, @Nullable PlayView replayed, @Nullable String refused) {
    static LaterHandView of(Replay.Difference difference, Locale locale) {
      PlayedHand replayed = difference.replayed();
      Refusal refusal = difference.refusal();
      return new LaterHandView(
          difference.number(),
          PlayView.of(difference.recorded()),
          replayed == null ? null : PlayView.of(replayed),
          refusal == null ? null : refusal.reason().in(locale));
    }
  }

  @Override
  public Optional<Problem.Extension> extend(Refusal refusal, Locale locale) {
    if (refusal instanceof StaleGame stale) {
      return Optional.of(
          new GameProblem(
              ReadTransaction.read(() -> GameView.of(GameRow.get(stale.game()))), null));
    }
    if (refusal instanceof Replay.Stopped stopped) {
      return Optional.of(
          new GameProblem(
              null,
              stopped.differences().stream().map(each -> LaterHandView.of(each, locale)).toList()));
    }
    return Optional.empty();
  }
}
