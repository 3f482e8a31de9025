package org.faanbook.competition;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.text.Coded;

/**
 * The events that import results from files, and undo such imports. A "sheet" here is one import of
 * one file.
 */
public sealed interface ImportEvent extends Event {
  UUID sheet();

  /** What a sheet lists. */
  enum SheetKind implements Coded {
    PLAYERS,
    SCORES
  }

  /**
   * A sheet was imported. Its hands follow in separate events.
   *
   * @param digest a hash of its cells, used to recognise the same sheet if it is imported again
   * @param players everyone whom it names
   * @param joined those of them who were new to the club
   */
  record SheetImported(
      UUID sheet, SheetKind kind, String digest, List<UUID> players, List<UUID> joined)
      implements ImportEvent {
    @Override
    public List<UUID> namedPlayers() {
      return players;
    }
  }

  /** A batch of one night's hands was imported. A night may have several batches. */
  record HandsImported(UUID sheet, UUID competition, Instant playedAt, List<ImportedHand> hands)
      implements ImportEvent {
    @Override
    public List<UUID> namedPlayers() {
      return hands.stream()
          .flatMap(hand -> hand.outcomes().stream())
          .map(ImportedHand.Outcome::player)
          .toList();
    }
  }

  /** One night's imported hands no longer count. */
  record NightWithdrawn(UUID sheet, UUID competition, Instant playedAt) implements ImportEvent {}

  /**
   * An import was undone. This follows one {@link NightWithdrawn} for each of its nights.
   *
   * @param withdrawn players who came with an import and were never used otherwise
   */
  record SheetUndone(UUID sheet, List<UUID> withdrawn) implements ImportEvent {
    @Override
    public List<UUID> namedPlayers() {
      return withdrawn;
    }
  }
}
