package org.faanbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.club.Event;
import org.faanbook.competition.CompetitionCreated;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.game.Expected;
import org.faanbook.game.Game;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.Stake;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/**
 * Gives a club years of nights, by writing a sound log straight into the database. The game's own
 * code decides each hand; the service's rebuild then proves the chain and makes the rows.
 */
final class LongLog {
  /** The current version of each of the three events that are written here. */
  private static final String VERSION = "2";

  private static final int TABLES = 4;
  private static final int NIGHTS_PER_DAY = 4;
  private static final Instant FIRST_NIGHT = Instant.parse("2010-01-01T12:00:00Z");

  private final Random random = new Random(1);
  private final UUID club;
  private final List<UUID> players;
  private final UUID name;
  private final OutputStream rows;
  private long seq;
  private String hash;
  private Instant now = FIRST_NIGHT;

  private LongLog(Connection database, Statement sql, String id, List<String> members)
      throws SQLException {
    club = UUID.fromString(id);
    players = new ArrayList<>(members.stream().map(UUID::fromString).toList());
    ResultSet head =
        sql.executeQuery(
            "select h.seq, h.hash, t.id from log_head h join kept_text t using (club_id) where t.seq = 1 and club_id = '"
                + id
                + "'");
    head.next();
    seq = head.getLong(1);
    hash = head.getString(2);
    // Every night is named after the club.
    name = head.getObject(3, UUID.class);
    rows =
        new PGCopyOutputStream(
            database.unwrap(PGConnection.class),
            "copy event (club_id, seq, type, version, game_id, recorded_at, recorded_by, body, hash) from stdin (null '')");
  }

  static void write(Rig rig, String club, List<String> players, int hands) throws Exception {
    try (Connection database = rig.service().database();
        Statement sql = database.createStatement()) {
      LongLog log = new LongLog(database, sql, club, players);
      try (OutputStream rows = log.rows) {
        for (int night = 0, left = hands; left > 0; night++) {
          left = log.night(night, left);
        }
      }
      sql.execute(
          "update log_head set seq = %d, hash = '%s' where club_id = '%s'"
              .formatted(log.seq, log.hash, club));
    }
  }

  /** Returns how many hands are still to be played. */
  private int night(int number, int wanted) throws IOException {
    now = FIRST_NIGHT.plus(Duration.ofDays(1).dividedBy(NIGHTS_PER_DAY).multipliedBy(number));
    UUID night = UUID.randomUUID();
    append(
        "competition-created",
        "",
        new CompetitionCreated(
            night,
            name,
            CompetitionKind.NIGHT,
            LocalDate.ofInstant(now, ZoneId.of("UTC")),
            Stake.parse("stake", "0.25"),
            Wins.RULES,
            null));
    Collections.shuffle(players, random);
    List<List<GameEvent>> games = new ArrayList<>();
    for (int table = 0; table < TABLES; table++) {
      games.add(new ArrayList<>());
      append(
          games.get(table),
          "game-started",
          Game.start(UUID.randomUUID(), night, players.subList(4 * table, 4 * table + 4)));
    }
    int hands = Math.min(wanted, TABLES * Table.HANDS_PER_GAME);
    for (int hand = 0; hand < hands; hand++) {
      List<GameEvent> events = games.get(hand % TABLES);
      Game game = Game.from(events, club, Wins.RULES);
      append(
          events,
          "hand-recorded",
          game.record(
              UUID.randomUUID(), Wins.entry(game.chairs(), random), new Expected(null, null)));
    }
    return wanted - hands;
  }

  private void append(List<GameEvent> game, String type, GameEvent event) throws IOException {
    game.add(event);
    append(type, event.game().toString(), event);
  }

  /** By the recipe in docs/storage.md. */
  private void append(String type, String game, Event event) throws IOException {
    now = now.plusSeconds(30);
    List<String> cells =
        List.of(
            club.toString(),
            "" + ++seq,
            type,
            VERSION,
            game,
            now.toString(),
            "administrator",
            StoredJson.write(event));
    hash = DigestUtils.sha256Hex(hash + "\n" + String.join("\n", cells));
    rows.write((String.join("\t", cells) + "\t" + hash + "\n").getBytes(UTF_8));
  }
}
