package org.faanbook.archive;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.access.Person;
import org.faanbook.club.Event;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Inserts an archive's log in batches, and refuses a log that holds an id belonging to another
 * club.
 */
final class LogLoader implements ArchiveReader.Contents {
  private static final int BATCH_CHARACTERS = 1_000_000;
  private static final int ROW_CHARACTERS = 200;

  private final UUID club;
  private final String othersIds;
  private final List<LoggedEvent> events = new ArrayList<>();
  private final List<Kept> texts = new ArrayList<>();
  private final Set<UUID> named = new HashSet<>();
  private int characters;

  private record Kept(Line.Text text, long seq) {}

  /** The club's head must be stored already, because events and texts refer to it. */
  LogLoader(UUID club) {
    this.club = club;
    othersIds =
        Panache.getSession()
            .createNativeQuery(
                """
            select format('select id, club_id from %I', table_name) from information_schema.columns
            where table_schema = current_schema() and column_name in ('id', 'club_id') and data_type = 'uuid'
            group by table_name having count(*) = 2""",
                String.class)
            .getResultStream()
            .collect(
                Collectors.joining(
                    " union all ",
                    "select 1 from (",
                    ") known where id = any(?) and club_id <> ? limit 1"));
  }

  @Override
  public void organiser(Line.Organiser organiser) {
    Person.remember(organiser.id(), organiser.name());
  }

  @Override
  public void text(Line.Text text, long seq) {
    texts.add(new Kept(text, seq));
    if (text.player() != null) {
      named.add(text.player());
    }
    grow(text.text());
  }

  @Override
  public void event(LoggedEvent logged, Event event) {
    events.add(logged);
    NamedIds.collect(event, named);
    grow(logged.body);
  }

  void flush() {
    Panache.getSession()
        .doWork(
            database -> {
              refuseOthersIds(database);
              insertTexts(database);
              insertEvents(database);
            });
    events.clear();
    texts.clear();
    named.clear();
    characters = 0;
  }

  private void grow(String text) {
    characters += ROW_CHARACTERS + text.length();
    if (characters > BATCH_CHARACTERS) {
      flush();
    }
  }

  /**
   * Projections find rows by id alone, so another club's id would let this log change that club's
   * rows.
   */
  private void refuseOthersIds(Connection database) throws SQLException {
    try (PreparedStatement find = database.prepareStatement(othersIds)) {
      find.setArray(1, database.createArrayOf("uuid", named.toArray()));
      find.setObject(2, club);
      try (ResultSet found = find.executeQuery()) {
        if (found.next()) {
          throw Fault.ALREADY_EXISTS.because("archive.exists");
        }
      }
    }
  }

  private void insertTexts(Connection database) throws SQLException {
    try (PreparedStatement insert =
        database.prepareStatement(
            "insert into kept_text (id, club_id, seq, player, remark, text) values (?, ?, ?, ?, ?, ?)")) {
      for (Kept kept : texts) {
        Line.Text text = kept.text();
        addRow(insert, text.id(), club, kept.seq(), text.player(), text.remark(), text.text());
      }
      insert.executeBatch();
    }
  }

  private void insertEvents(Connection database) throws SQLException {
    try (PreparedStatement insert =
        database.prepareStatement(
            """
        insert into event (club_id, seq, type, version, game_id, recorded_at, recorded_by, body, hash)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?)""")) {
      for (LoggedEvent each : events) {
        addRow(
            insert,
            club,
            each.seq,
            each.type,
            each.version,
            each.gameId,
            each.recordedAt.atOffset(ZoneOffset.UTC),
            each.recordedBy,
            each.body,
            each.hash);
      }
      insert.executeBatch();
    }
  }

  private static void addRow(PreparedStatement insert, @Nullable Object... values)
      throws SQLException {
    for (int index = 0; index < values.length; index++) {
      insert.setObject(index + 1, values[index]);
    }
    insert.addBatch();
  }
}
