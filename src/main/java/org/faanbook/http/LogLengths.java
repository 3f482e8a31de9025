package org.faanbook.http;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.sql.DataSource;

/**
 * Looks up the length of the log of a competition's club. All requests that arrive during one query
 * share the next one, so a full hall costs few queries, and nobody gets a length that was read
 * before they asked.
 */
@ApplicationScoped
class LogLengths {
  private static final String QUERY =
      """
      select c.id, h.seq from competition c join log_head h using (club_id) join club k using (club_id)
      where c.id = any (?) and k.visibility <> 'PRIVATE'""";

  private final ExecutorService executor = Executors.newSingleThreadExecutor();
  private final DataSource database;
  private final DatabaseHealth health;
  private Map<UUID, CompletableFuture<OptionalLong>> waiting = new HashMap<>();

  LogLengths(DataSource database, DatabaseHealth health) {
    this.health = health;
    this.database = database;
  }

  /** Empty if the competition is unknown or private, or the database is away. */
  synchronized CompletableFuture<OptionalLong> of(UUID competition) {
    if (health.isAway()) {
      return CompletableFuture.completedFuture(OptionalLong.empty());
    }
    if (waiting.isEmpty()) {
      executor.execute(this::answer);
    }
    return waiting.computeIfAbsent(competition, id -> new CompletableFuture<>());
  }

  @PreDestroy
  void stop() {
    executor.shutdownNow();
  }

  private synchronized Map<UUID, CompletableFuture<OptionalLong>> takeWaiting() {
    Map<UUID, CompletableFuture<OptionalLong>> batch = waiting;
    waiting = new HashMap<>();
    return batch;
  }

  private void answer() {
    Map<UUID, CompletableFuture<OptionalLong>> batch = takeWaiting();
    try (Connection connection = database.getConnection();
        PreparedStatement query = connection.prepareStatement(QUERY)) {
      query.setArray(1, connection.createArrayOf("uuid", batch.keySet().toArray()));
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          requireNonNull(batch.get(rows.getObject(1, UUID.class)))
              .complete(OptionalLong.of(rows.getLong(2)));
        }
      }
    } catch (SQLException away) {
      health.suspect();
    } finally {
      batch.values().forEach(unanswered -> unanswered.complete(OptionalLong.empty()));
    }
  }
}
