package org.faanbook.journal;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/** Reads a club's whole log in order, checking each event's number and hash before it is used. */
public final class Chain {
  private static final int PAGE = 200;

  private Chain() {}

  /** Reports the first event that is missing, altered or unreadable. */
  public static final class Broken extends Refusal {
    private static final long serialVersionUID = 1L;

    private final long seq;

    public Broken(long seq, Message reason) {
      super(Fault.BROKEN_LOG, "", reason);
      this.seq = seq;
    }

    public long seq() {
      return seq;
    }
  }

  /** Returns how many events there were. The caller holds the club's lock. */
  public static long walk(UUID club, Consumer<LoggedEvent> reader) {
    long seq = 0;
    String hash = LogHead.BEFORE_FIRST_EVENT;
    Journal.flush();
    List<LoggedEvent> page = page(club, Long.MIN_VALUE);
    while (!page.isEmpty()) {
      for (LoggedEvent logged : page) {
        seq++;
        if (logged.seq != seq) {
          throw new Broken(seq, Message.of("log.missing", seq));
        }
        if (!logged.hash.equals(logged.hashAfter(hash))) {
          throw new Broken(seq, Message.of("log.altered", seq));
        }
        hash = logged.hash;
        try {
          reader.accept(logged);
        } catch (Refusal unusable) {
          throw new Broken(seq, unusable.reason());
        }
      }
      page = page(club, seq);
    }
    checkHead(club, seq, hash);
    return seq;
  }

  /**
   * Plain JDBC, because Hibernate would cache every event and dirty-check them all before each
   * query.
   */
  private static List<LoggedEvent> page(UUID club, long after) {
    return Panache.getSession()
        .doReturningWork(
            connection -> {
              try (PreparedStatement query =
                  connection.prepareStatement(
                      "select * from event where club_id = ? and seq > ? order by seq limit "
                          + PAGE)) {
                query.setObject(1, club);
                query.setLong(2, after);
                List<LoggedEvent> page = new ArrayList<>();
                try (ResultSet rows = query.executeQuery()) {
                  while (rows.next()) {
                    page.add(read(club, rows));
                  }
                }
                return page;
              }
            });
  }

  private static LoggedEvent read(UUID club, ResultSet row) throws SQLException {
    LoggedEvent logged = new LoggedEvent();
    logged.clubId = club;
    logged.seq = row.getLong("seq");
    logged.type = row.getString("type");
    logged.version = row.getInt("version");
    logged.gameId = row.getObject("game_id", UUID.class);
    logged.recordedAt = row.getObject("recorded_at", OffsetDateTime.class).toInstant();
    logged.recordedBy = row.getString("recorded_by");
    logged.body = row.getString("body");
    logged.hash = row.getString("hash");
    return logged;
  }

  private static void checkHead(UUID club, long seq, String hash) {
    LogHead head = LogHead.findById(club);
    if (head == null) {
      throw new Broken(seq, Message.of("log.no-head"));
    }
    if (head.seq > seq) {
      throw new Broken(seq + 1, Message.of("log.missing", seq + 1));
    }
    if (head.seq < seq || !head.hash.equals(hash)) {
      throw new Broken(seq, Message.of("log.head-differs", seq));
    }
  }
}
