package org.faanbook.tournament;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.club.Event;
import org.faanbook.ledger.Transfer;
import org.faanbook.seating.SeatingPlan;

/** What happens in a tournament, away from its tables. */
public sealed interface TournamentEvent extends Event {
  UUID competition();

  /** The format changed. The event holds the whole new format. */
  record FormatSet(UUID competition, Format format) implements TournamentEvent {}

  /** Entrants were added or changed. The event holds the new state of each. */
  record EntrantsChanged(UUID competition, List<Entrant> entrants) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return entrants.stream().map(Entrant::player).toList();
    }
  }

  /** Players who were entered by mistake, and never had a seat, were removed. */
  record EntrantsRemoved(UUID competition, List<UUID> players) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return players;
    }
  }

  /** One entrant plays on in another's place. Their game has events of its own. */
  record Substituted(UUID competition, Entrant leaving, Entrant taking) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(leaving.player(), taking.player());
    }
  }

  /** A schedule was loaded, replacing any earlier one. */
  record ScheduleLoaded(UUID competition, Schedule schedule) implements TournamentEvent {}

  /** A round was drawn as a draft that only organisers see, replacing any earlier draft. */
  record RoundDrafted(UUID competition, Draw draw) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return draw.namedPlayers();
    }
  }

  /**
   * Follows each fresh draft, and says what it was drawn from. A swap leaves these notes as they
   * are.
   */
  record DraftNoted(UUID competition, DraftNotes notes) implements TournamentEvent {}

  /** A no-repeats draw planned its later rounds, replacing any earlier plan. */
  record PlanAdopted(UUID competition, SeatingPlan plan) implements TournamentEvent {}

  /** The event lists everyone who is now absent from their seat in this round. */
  record AbsencesSet(UUID competition, int round, List<UUID> players) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return players;
    }
  }

  /** A chair changed hands during a game, or the leaver's points on paper were given afterwards. */
  record ChairHandedOver(UUID competition, Handover handover) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(handover.leaving(), handover.taking());
    }
  }

  /** The draft was dropped. */
  record DraftDiscarded(UUID competition) implements TournamentEvent {}

  /**
   * The next round's seats were published, or new seats for the latest round. The events that start
   * or reseat its games follow.
   */
  record RoundPublished(UUID competition, Draw draw) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return draw.namedPlayers();
    }
  }

  /** A round's clock changed. The event holds its whole new state. */
  record ClockSet(UUID competition, int round, Clock clock) implements TournamentEvent {}

  /** The tournament director gave a penalty. */
  record PenaltyGiven(UUID competition, Penalty penalty) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return Stream.concat(
              Stream.of(penalty.player()), Transfer.accounts(penalty.transfers()).stream())
          .toList();
    }
  }

  /** A penalty was cancelled. Its transfers are reversed, and it stays on the list. */
  record PenaltyCancelled(UUID competition, UUID penalty, UUID reasonText)
      implements TournamentEvent {}

  /** An appeal was lodged. The standings are provisional until it is decided. */
  record AppealLodged(UUID competition, Appeal appeal) implements TournamentEvent {}

  /** An appeal was upheld or dismissed. Any correction that follows is a separate event. */
  record AppealDecided(UUID competition, UUID appeal, boolean upheld, UUID reasonText)
      implements TournamentEvent {}

  /**
   * Lots were drawn to break ties. The players are listed best first, and rank behind any whose
   * lots were drawn earlier.
   */
  record LotsDrawn(UUID competition, List<UUID> players) implements TournamentEvent {
    @Override
    public List<UUID> namedPlayers() {
      return players;
    }
  }

  /** The standings are kept from the public, and so are the games from this round on. */
  record ResultsHidden(UUID competition, int fromRound) implements TournamentEvent {}

  /** Everything is public again. */
  record ResultsRevealed(UUID competition) implements TournamentEvent {}

  /**
   * The tournament was finished, which freezes its result. This event's hash is the {@link Seal}.
   */
  record Finished(UUID competition) implements TournamentEvent {}

  /** A finished tournament was reopened, so that its result can change again. */
  record Reopened(UUID competition, UUID reasonText) implements TournamentEvent {}
}
