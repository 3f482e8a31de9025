package org.faanbook.admin;

import java.util.UUID;
import org.faanbook.journal.Chain;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.Projections;
import org.faanbook.projection.Sql;
import org.faanbook.text.Message;

/**
 * Notices a log whose last events were removed and whose head was moved back to match. Its chain
 * still holds, so the only trace is in the rows that those events made, which a rebuild would
 * erase.
 */
final class LogEnd {
  private LogEnd() {}

  /** The caller holds the club's lock. */
  static void requireWhole(UUID club, Projections projections) {
    LogHead head = LogHead.findById(club);
    if (head == null) {
      // The check of the hash chain reports this case.
      return;
    }
    if (head.projectedSeq > head.seq || hasLaterRows(head, projections)) {
      // A gap or an altered event is earlier than the end, so it is reported first.
      Chain.walk(club, logged -> {});
      throw new Chain.Broken(head.seq + 1, Message.of("hosting.log-cut", head.seq + 1));
    }
  }

  /** A projected row's seq, where it has one, is the number of the event that made it. */
  private static boolean hasLaterRows(LogHead head, Projections projections) {
    return Sql.list(
            "select table_name from information_schema.columns"
                + " where table_schema = current_schema() and column_name = 'seq'",
            row -> row.getString(1))
        .stream()
        .filter(projections.tables()::contains)
        .anyMatch(
            table ->
                !Sql.list(
                        "select 1 from " + table + " where club_id = ? and seq > ? limit 1",
                        row -> row.getInt(1),
                        head.clubId,
                        head.seq)
                    .isEmpty());
  }
}
