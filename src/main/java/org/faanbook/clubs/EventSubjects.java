package org.faanbook.clubs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.club.Event;
import org.faanbook.competition.CompetitionEvent;
import org.faanbook.competition.DisputeEvent;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.EventsOfType;
import org.faanbook.ledger.BookEvent;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Standings;
import org.faanbook.projection.TournamentRow;
import org.faanbook.tournament.Appeal;
import org.faanbook.tournament.Tournament;
import org.faanbook.tournament.TournamentEvent;
import org.jspecify.annotations.Nullable;

/**
 * Works out which players an event is about. An event that names nobody, such as the reversal of a
 * payment, is about the players of the thing that it acts on.
 */
final class EventSubjects {
  private final UUID club;
  private @Nullable Map<UUID, List<UUID>> playersInBooks;

  EventSubjects(UUID club) {
    this.club = club;
  }

  List<UUID> of(Event event) {
    if (event instanceof DisputeEvent dispute) {
      return GameRow.get(HandRow.get(dispute.hand()).gameId).players;
    } else if (!event.namedPlayers().isEmpty()) {
      return event.namedPlayers();
    } else if (event instanceof GameEvent atTable) {
      return GameRow.get(atTable.game()).players;
    } else if (event instanceof BookEvent.Reversed reversed) {
      return inBooks(reversed.entry());
    } else if (event instanceof BookEvent.Withdrawn withdrawn) {
      return inBooks(withdrawn.statement());
    } else if (event instanceof CompetitionEvent change) {
      return inCompetition(change.competition());
    } else if (event instanceof TournamentEvent ruling) {
      return inTournament(ruling);
    }
    return List.of();
  }

  /**
   * Players of an imported night have points but no games, and those of a void game the reverse.
   */
  private static List<UUID> inCompetition(UUID competition) {
    return Stream.concat(
            Standings.pointsIn(competition).keySet().stream(),
            GameRow.inOrderWithVoided(competition).list().stream()
                .flatMap(game -> game.players.stream()))
        .toList();
  }

  private static List<UUID> inTournament(TournamentEvent event) {
    Tournament tournament = TournamentRow.read(CompetitionRow.get(event.competition()));
    if (event instanceof TournamentEvent.PenaltyCancelled cancelled) {
      return List.of(tournament.penalty(cancelled.penalty()).player());
    } else if (event instanceof TournamentEvent.AppealLodged lodged) {
      return inAppeal(tournament, lodged.appeal());
    } else if (event instanceof TournamentEvent.AppealDecided decided) {
      return inAppeal(tournament, tournament.appeal(decided.appeal()));
    }
    return List.copyOf(tournament.byPlayer().keySet());
  }

  private static List<UUID> inAppeal(Tournament tournament, Appeal appeal) {
    return switch (appeal.against()) {
      case HAND -> GameRow.get(HandRow.get(appeal.entry()).gameId).players;
      case GAME -> GameRow.get(appeal.entry()).players;
      case PENALTY -> List.of(tournament.penalty(appeal.entry()).player());
    };
  }

  /** Returns the players of a book entry or a statement. */
  private List<UUID> inBooks(UUID id) {
    if (playersInBooks == null) {
      playersInBooks = new HashMap<>();
      for (BookEvent.Entered entered : EventsOfType.in(club, BookEvent.Entered.class)) {
        playersInBooks.put(entered.entry(), entered.namedPlayers());
      }
      for (BookEvent.Issued issued : EventsOfType.in(club, BookEvent.Issued.class)) {
        playersInBooks.put(issued.statement(), issued.namedPlayers());
      }
    }
    return playersInBooks.getOrDefault(id, List.of());
  }
}
