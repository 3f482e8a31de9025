package org.faanbook.http;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Visibility;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/**
 * How far a club's log has got, and whom its latest events concern.
 *
 * @param forEveryone the last event that could change any page
 * @param forPlayers since that one, the last event at each player's table
 */
record ClubNews(long seq, Visibility visibility, long forEveryone, Map<UUID, Long> forPlayers) {
  /** With more new events than this, refreshing every page is cheaper than reading them. */
  private static final int MAX_EVENTS = 200;

  static ClubNews first(long seq, Visibility visibility) {
    return new ClubNews(seq, visibility, seq, Map.of());
  }

  /** Whether a page about these players, or with null about anybody, has changed since an event. */
  boolean changed(@Nullable Set<UUID> players, long since) {
    if (players == null || since > seq) {
      return since != seq;
    }
    return forEveryone > since
        || players.stream().anyMatch(player -> forPlayers.getOrDefault(player, 0L) > since);
  }

  /** Reads the events up to a later head. */
  ClubNews upTo(UUID club, long head, Visibility now) {
    if (head == seq) {
      return this;
    }
    return head < seq || head - seq > MAX_EVENTS
        ? first(head, now)
        : ReadTransaction.read(
            () -> after(LoggedEvent.after(club, seq, (int) (head - seq)), head, now));
  }

  private ClubNews after(List<LoggedEvent> events, long head, Visibility now) {
    Map<UUID, Long> concerned = new HashMap<>(forPlayers);
    for (LoggedEvent logged : events) {
      if (!(logged.event() instanceof GameEvent event) || !staysAtItsTable(event)) {
        return first(head, now);
      }
      Set<UUID> players = new HashSet<>(GameRow.get(event.game()).players);
      players.addAll(event.namedPlayers());
      for (PlayerRow player : PlayerRow.<PlayerRow>list("id in ?1", players)) {
        concerned.put(player.id, logged.seq);
        concerned.put(requireNonNullElse(player.mergedInto, player.id), logged.seq);
      }
    }
    return new ClubNews(head, now, forEveryone, Map.copyOf(concerned));
  }

  /**
   * On a club night, the end of a game or a change of chair also moves the queue. In a tournament,
   * the end of the last table settles everybody's place, and ends the byes.
   */
  private static boolean staysAtItsTable(GameEvent event) {
    GameRow game = GameRow.get(event.game());
    if (game.round == null) {
      return event instanceof GameEvent.HandRecorded && game.open;
    }
    return game.open || GameRow.count("competitionId = ?1 and open = true", game.competitionId) > 0;
  }
}
