package org.faanbook.play.api;

import java.util.UUID;
import org.faanbook.app.ClubWriter;
import org.faanbook.game.Amendment;
import org.faanbook.game.Correction;
import org.faanbook.game.Entry;
import org.faanbook.game.Restoration;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.rules.Rules;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;

/** Makes entries of the parts of a request that need the club: its house patterns, and its note. */
final class HandEntries {
  private HandEntries() {}

  /** Keeps the note beside the log, so the hand's event must be the next one written. */
  static Entry toRecord(UUID game, HandRequest request, Author author) {
    Entry entry = request.entry();
    requireKnownCalls(game, entry);
    String note = request.note();
    if (note == null || note.isBlank()) {
      return entry;
    }
    return entry.withNote(
        ClubWriter.open(GameRow.get(game).clubId, author)
            .keepRemark(TypedText.reason("note", note)));
  }

  /** Returns the correction with the note of the hand that it brings. */
  static Amendment toRecord(UUID game, Amendment asked, CorrectionRequest request, Author author) {
    HandRequest hand =
        request.replacement() != null ? request.replacement() : request.insertBefore();
    if (hand == null) {
      return asked;
    }
    String field = request.replacement() != null ? "replacement" : "insertBefore";
    Entry entry = Refusal.within(field, () -> toRecord(game, hand, author));
    if (asked instanceof Correction correction) {
      return new Correction(
          correction.number(), correction.change(), entry, correction.laterHands());
    }
    return asked instanceof Restoration restoration
        ? new Restoration(
            restoration.number(), restoration.voided(), entry, restoration.laterHands())
        : asked;
  }

  /**
   * A pattern that an amendment has dropped stays on the hands that called it, and correcting one
   * of those sends it again.
   */
  private static void requireKnownCalls(UUID game, Entry entry) {
    for (Entry.Win win : entry.wins()) {
      for (String id : win.claim().housePatterns()) {
        Rules rules = CompetitionRow.get(GameRow.get(game).competitionId).rules();
        if (rules.housePattern(id).isEmpty() && !wasCalledIn(game, id)) {
          throw WinFields.unknown(id);
        }
      }
    }
  }

  private static boolean wasCalledIn(UUID game, String housePattern) {
    return HandRow.ofGame(game).stream()
        .flatMap(hand -> hand.played().entry().wins().stream())
        .anyMatch(win -> win.claim().housePatterns().contains(housePattern));
  }
}
