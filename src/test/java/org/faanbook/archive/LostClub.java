package org.faanbook.archive;

import java.sql.SQLException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.faanbook.projection.Projections;
import org.faanbook.testing.Sql;

/** Takes a club's log and rows away, so that one server can play the part of another. */
final class LostClub {
  private LostClub() {}

  static void lose(DataSource database, String club) throws SQLException {
    Sql.run(
        database,
        Stream.concat(
                Projections.registered().tables().stream(),
                Stream.of("kept_text", "event", "log_head"))
            .map(table -> "delete from " + table + " where club_id = '" + club + "';")
            .collect(
                Collectors.joining(
                    "",
                    "alter table event disable trigger user;",
                    "alter table event enable trigger user")));
  }
}
