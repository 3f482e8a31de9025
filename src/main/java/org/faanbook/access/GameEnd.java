package org.faanbook.access;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.Author;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;

/** The time after a game's end in which those who write by a link can still correct it. */
public final class GameEnd {
  public static final Duration TIME_TO_CORRECT = Duration.ofMinutes(15);

  private GameEnd() {}

  /**
   * When the game ended, if that was recently enough to correct it. It is worked out from the log,
   * so that a later correction does not start the time again.
   */
  public static Optional<Instant> recent(GameRow game, Instant now) {
    if (game.open) {
      return Optional.empty();
    }
    List<LoggedEvent> logged =
        LoggedEvent.list("clubId = ?1 and gameId = ?2 order by seq", game.clubId, game.id);
    List<GameEvent> events = logged.stream().map(each -> (GameEvent) each.event()).toList();
    Rules rules = CompetitionRow.get(game.competitionId).rules();
    Instant earliest = now.minus(TIME_TO_CORRECT);
    for (int last = logged.size() - 1;
        last > 0 && logged.get(last).recordedAt.isAfter(earliest);
        last--) {
      if (Game.from(events.subList(0, last), game.clubId, rules).next().isPresent()) {
        return Optional.of(logged.get(last).recordedAt);
      }
    }
    return Optional.empty();
  }

  /**
   * Refuses a link or a member once the time to correct is over. It is checked by the use case and
   * not in the authorization filter, so that a late retry still finds its receipt.
   */
  public static void requireMayCorrect(GameRow game, Author author) {
    if (author.writesByLink() && recent(game, author.clock().instant()).isEmpty()) {
      requireMayPlay(game, author);
    }
  }

  /** Refuses a link or a member as soon as the game is over. */
  public static void requireMayPlay(GameRow game, Author author) {
    if (author.writesByLink() && !game.open) {
      throw Fault.FORBIDDEN.because("access.table-closed");
    }
  }
}
