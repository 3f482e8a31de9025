package org.faanbook.projection;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.game.Change;
import org.faanbook.game.GameEvent;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** Keeps the rows of a game's hands, with their corrections and what those replaced. */
final class HandUpdater {
  private final ProjectionStep step;
  private final LoggedEvent logged;
  private final GameRow game;
  private final StandingsUpdater standings;

  HandUpdater(ProjectionStep step, GameRow game, StandingsUpdater standings) {
    this.step = step;
    logged = step.logged();
    this.game = game;
    this.standings = standings;
  }

  void record(PlayedHand hand) {
    add(hand, game.hands + 1, game.places + 1, logged.recordedAt);
  }

  void correct(GameEvent.HandCorrected event) {
    CorrectionRow correction =
        note(event.correction(), event.change(), event.number(), event.reasonText());
    correction.handId = event.hand().id();
    correction.laterHands = event.laterHands();
    switch (event.change()) {
      case REPLACED, RESEATED, REPRICED -> replace(event.hand(), correction);
      case VOIDED -> strike(HandRow.get(event.hand().id()), correction);
      case INSERTED -> insert(event.hand(), correction);
      case RESTORED -> restore(event.hand(), correction);
    }
    event.replayed().forEach(hand -> replace(hand, correction));
  }

  void reseat(GameEvent.SeatsSwapped event) {
    CorrectionRow correction =
        note(event.correction(), Change.RESEATED, event.fromHand(), event.reasonText());
    event.hands().forEach(hand -> replace(hand, correction));
  }

  void reprice(GameEvent.Repriced event) {
    int first = requireNonNull(HandRow.get(event.hands().get(0).id()).number);
    CorrectionRow correction = note(event.correction(), Change.REPRICED, first, event.reasonText());
    event.hands().forEach(hand -> replace(hand, correction));
  }

  private CorrectionRow note(UUID id, Change change, int number, UUID reasonText) {
    CorrectionRow correction = new CorrectionRow();
    correction.id = id;
    correction.clubId = game.clubId;
    correction.gameId = game.id;
    correction.number = number;
    correction.change = change;
    correction.reasonText = reasonText;
    correction.recordedAt = logged.recordedAt;
    correction.recordedBy = logged.recordedBy;
    correction.persist();
    return correction;
  }

  private HandRow add(PlayedHand hand, int number, int place, Instant playedAt) {
    HandRow row = new HandRow();
    row.id = hand.id();
    row.clubId = game.clubId;
    row.gameId = game.id;
    row.place = place;
    row.number = number;
    row.recordedAt = logged.recordedAt;
    row.playedAt = playedAt;
    row.playedJson = StoredJson.write(hand);
    step.rows().add(row);
    game.hands++;
    game.places++;
    standings.add(row, hand);
    return row;
  }

  private void replace(PlayedHand hand, CorrectionRow correction) {
    HandRow row = HandRow.get(hand.id());
    revise(row, correction, row.playedJson);
    standings.reverse(row);
    standings.add(row, hand);
    row.playedJson = StoredJson.write(hand);
  }

  private void strike(HandRow row, CorrectionRow correction) {
    revise(row, correction, row.playedJson);
    standings.reverse(row);
    row.number = null;
    game.hands--;
    shift(row.place, 0, -1);
  }

  private void restore(PlayedHand hand, CorrectionRow correction) {
    HandRow row = HandRow.get(hand.id());
    String json = StoredJson.write(hand);
    revise(row, correction, json.equals(row.playedJson) ? null : row.playedJson);
    shift(row.place, 0, 1);
    row.number = correction.number;
    row.playedJson = json;
    game.hands++;
    standings.add(row, hand);
  }

  private void insert(PlayedHand hand, CorrectionRow correction) {
    Optional<HandRow> after = HandRow.numbered(game.id, correction.number);
    int place = after.map(row -> row.place).orElse(game.places + 1);
    Instant playedAt =
        after
            .or(() -> HandRow.numbered(game.id, game.hands))
            .map(row -> row.playedAt)
            .orElse(logged.recordedAt);
    shift(place, 1, 1);
    revise(add(hand, correction.number, place, playedAt), correction, null);
  }

  private void shift(int fromPlace, int places, int numbers) {
    for (HandRow row : HandRow.ofGame(game.id)) {
      if (row.place >= fromPlace) {
        row.place += places;
        if (row.number != null) {
          row.number = row.number + numbers;
        }
      }
    }
  }

  private void revise(HandRow row, CorrectionRow correction, @Nullable String beforeJson) {
    row.corrected = true;
    RevisionRow revision = new RevisionRow();
    revision.handId = row.id;
    revision.seq = logged.seq;
    revision.clubId = game.clubId;
    revision.correctionId = correction.id;
    revision.beforeJson = beforeJson;
    revision.persist();
  }
}
