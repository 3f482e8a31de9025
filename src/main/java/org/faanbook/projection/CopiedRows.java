package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.Panache;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * Gathers rows and sends them with COPY, several times as fast as inserts. Until then no query can
 * see them. Verify holds these rows against those written one by one, so a column that is left out
 * here does not go unnoticed.
 */
final class CopiedRows implements NewRows {
  private static final int MAX_CHARACTERS = 1 << 20;

  private final StringBuilder hands = new StringBuilder();
  private final StringBuilder movements = new StringBuilder();

  @Override
  public void add(HandRow row) {
    line(
        hands,
        row.id,
        row.clubId,
        row.gameId,
        row.place,
        row.number,
        row.corrected,
        row.recordedAt,
        row.playedAt,
        row.playedJson.replace("\\", "\\\\"));
  }

  @Override
  public void add(MovementRow row) {
    line(
        movements,
        row.clubId,
        row.seq,
        row.line,
        row.step,
        row.accountId,
        row.competitionId,
        row.gameId,
        row.handId,
        row.voiding,
        row.publishedAt,
        row.playedAt,
        row.points,
        row.faan,
        row.games,
        row.hands,
        row.wins,
        row.selfDraws,
        row.dealIns);
    if (hands.length() + movements.length() > MAX_CHARACTERS) {
      send();
    }
  }

  @Override
  public void send() {
    copy(
        "hand (id, club_id, game_id, place, number, corrected, recorded_at, played_at, played_json)",
        hands);
    copy(
        "movement (club_id, seq, line, step, account_id, competition_id, game_id, hand_id, voiding, published_at, played_at,"
            + " points, faan, games, hands, wins, self_draws, deal_ins)",
        movements);
  }

  private static void line(StringBuilder rows, @Nullable Object... cells) {
    for (Object cell : cells) {
      rows.append(cell == null ? "\\N" : cell).append('\t');
    }
    rows.setCharAt(rows.length() - 1, '\n');
  }

  private static void copy(String into, StringBuilder rows) {
    if (rows.isEmpty()) {
      return;
    }
    InputStream text = new ByteArrayInputStream(rows.toString().getBytes(StandardCharsets.UTF_8));
    rows.setLength(0);
    Panache.getSession()
        .doWork(
            connection -> {
              try {
                connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("copy " + into + " from stdin", text);
              } catch (IOException lost) {
                throw new SQLException(lost);
              }
            });
  }
}
