package org.faanbook.exports;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.Queries;
import org.faanbook.spreadsheet.Grid;
import org.faanbook.spreadsheet.Value;
import org.faanbook.text.Message;

/**
 * The last two columns of the hands' sheet: each hand's patterns and its note. They are there only
 * once a club has a note, a call or tiles from the pad, so that the sheet of a club without any
 * keeps the columns that programs already read.
 */
final class HandDetails {
  static final List<Grid.Column> COLUMNS =
      List.of(Grid.Column.wide("sheet.patterns"), Grid.Column.wide("sheet.hand-note"));

  private HandDetails() {}

  static boolean occurIn(UUID club) {
    String detailed =
        """
        select id from HandRow where clubId = ?1 and number is not null and (playedJson like '%"noteText"%'
        or playedJson like '%"housePatterns"%' or playedJson like '%"type":"called"%' or playedJson like '%"type":"sets"%')""";
    return !Queries.of(detailed, UUID.class, club).setMaxResults(1).getResultList().isEmpty();
  }

  static List<Value> of(PlayedHand hand) {
    List<List<Message>> patterns = hand.scores().stream().map(HouseNames::labels).toList();
    Message joined =
        patterns.stream()
            .map(labels -> Message.of("as-typed", labels))
            .reduce((earlier, later) -> Message.of("sheet.next-winner", earlier, later))
            .orElse(null);
    UUID note = hand.entry().noteText();
    return List.of(
        joined == null || patterns.stream().allMatch(List::isEmpty)
            ? Value.NONE
            : new Value.Mixed(joined),
        note == null ? Value.NONE : Value.of(KeptText.read(note)));
  }

  /** Pads or cuts each row to the sheet's width. */
  static List<List<Value>> fitted(List<List<Value>> rows, int width) {
    return rows.stream()
        .map(
            row ->
                Stream.concat(row.stream(), Stream.generate(() -> Value.NONE))
                    .limit(width)
                    .toList())
        .toList();
  }
}
