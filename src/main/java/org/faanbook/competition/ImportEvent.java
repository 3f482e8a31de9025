package org.faanbook.competition;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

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
   * @param digest a hash of what it holds, used to recognise the same sheet if it is imported again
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

  /**
   * How a sheet was read, kept for when it comes again. This follows {@link SheetImported}.
   *
   * @param series shared by the imports of one sheet as it grows: the id of the first of them
   * @param opening a hash of the sheet's first figures, with no name in it
   * @param options the organiser's choices, by the option's name
   * @param undated whether the sheet itself gave no date
   */
  record SheetRead(
      UUID sheet,
      UUID series,
      String opening,
      Map<String, List<String>> options,
      boolean undated,
      List<Spelling> spellings)
      implements ImportEvent {
    @Override
    public List<UUID> namedPlayers() {
      return spellings.stream().map(Spelling::player).toList();
    }
  }

  /** What a sheet calls a player. The text is kept as one of their names, so it can be erased. */
  record Spelling(UUID player, UUID nameText) {}

  /**
   * A batch of one night's hands was imported. A night may have several, from several imports.
   *
   * @param date the sheet's date for these hands; null if it is the night's own
   * @param detailed whether the sheet gives faan or names its winners, so that these hands count in
   *     best hands and head-to-head records
   * @param batch its number, from 1, among the night's batches that follow one another in the log
   * @param batches how many those are; the night's standings change with the last
   */
  record HandsImported(
      UUID sheet,
      UUID competition,
      Instant playedAt,
      List<ImportedHand> hands,
      @Nullable LocalDate date,
      boolean detailed,
      int batch,
      int batches)
      implements ImportEvent {
    /**
     * Makes a single batch on the night's own date, which is detailed if any hand in it has faan.
     */
    public HandsImported(UUID sheet, UUID competition, Instant playedAt, List<ImportedHand> hands) {
      this(
          sheet,
          competition,
          playedAt,
          hands,
          null,
          hands.stream().anyMatch(hand -> hand.faan() != null),
          1,
          1);
    }

    @Override
    public List<UUID> namedPlayers() {
      return hands.stream()
          .flatMap(hand -> hand.outcomes().stream())
          .map(ImportedHand.Outcome::player)
          .toList();
    }
  }

  /**
   * The hands that one import brought to one night no longer count.
   *
   * @param handsLeft how many the night still has from other imports
   */
  record NightWithdrawn(UUID sheet, UUID competition, Instant playedAt, int handsLeft)
      implements ImportEvent {
    /** Withdraws a night whose imported hands all came with this import. */
    public NightWithdrawn(UUID sheet, UUID competition, Instant playedAt) {
      this(sheet, competition, playedAt, 0);
    }
  }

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
