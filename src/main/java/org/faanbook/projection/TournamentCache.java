package org.faanbook.projection;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.Panache;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;

/**
 * Keeps the tournaments that are being read, and reads again only the games that have had a hand or
 * a result since. A page then costs little more in the last round than in the first.
 */
final class TournamentCache {
  private static final int MAX_GAMES = 15_000;
  private static final int MAX_NEW_EVENTS = 200;

  /** A rebuild on another node can change the rows without adding an event. */
  private static final Duration MAX_AGE = Duration.ofSeconds(30);

  private static final Cache<UUID, Kept> KEPT =
      Caffeine.newBuilder()
          .expireAfterWrite(MAX_AGE)
          .maximumWeight(MAX_GAMES)
          .<UUID, Kept>weigher((id, kept) -> kept.weight())
          .build();

  /**
   * A tournament as of one event.
   *
   * @param expires when it must be read whole again
   */
  private record Kept(long seq, Instant expires, TournamentState state) {
    int weight() {
      return state.proceedings().tables().size() + state.names().size();
    }
  }

  private TournamentCache() {}

  /** A writer reads the rows themselves, because what it sees may yet be rolled back. */
  static TournamentState read(CompetitionRow competition) {
    if (!Panache.getSession().isDefaultReadOnly()) {
      return TournamentState.read(competition);
    }
    long head = LogHead.of(competition.clubId).seq;
    Kept kept = KEPT.getIfPresent(competition.id);
    if (kept != null && kept.seq() > head) {
      return TournamentState.read(competition);
    }
    Kept now =
        Optional.ofNullable(kept)
            .flatMap(older -> catchUp(older, competition, head))
            .orElseGet(
                () ->
                    new Kept(head, Instant.now().plus(MAX_AGE), TournamentState.read(competition)));
    if (!now.equals(kept)) {
      KEPT.asMap().merge(competition.id, now, (other, mine) -> other.seq() > head ? other : mine);
    }
    return now.state();
  }

  static void forget() {
    KEPT.invalidateAll();
  }

  private static Optional<Kept> catchUp(Kept kept, CompetitionRow competition, long head) {
    if (head - kept.seq() > MAX_NEW_EVENTS || Instant.now().isAfter(kept.expires())) {
      return Optional.empty();
    }
    if (head == kept.seq()) {
      return Optional.of(kept);
    }
    List<LoggedEvent> events = LoggedEvent.after(competition.clubId, kept.seq(), MAX_NEW_EVENTS);
    if (!events.stream().map(LoggedEvent::event).allMatch(TournamentCache::changesOneGame)) {
      return Optional.empty();
    }
    List<GameRow> games =
        GameRow.list(
            "id in ?1 and competitionId = ?2",
            events.stream().map(logged -> logged.gameId).distinct().toList(),
            competition.id);
    return Optional.of(
        new Kept(head, kept.expires(), games.isEmpty() ? kept.state() : kept.state().with(games)));
  }

  private static boolean changesOneGame(Event event) {
    return event instanceof GameEvent.HandRecorded
        || event instanceof GameEvent.HandCorrected
        || event instanceof GameEvent.Finished
        || event instanceof GameEvent.TotalsEntered;
  }
}
