package org.faanbook.http;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.faanbook.text.Fault;

/**
 * Asks the database one kind of question for many requests at once. All that arrive during one
 * query share the next, so a full hall costs few queries, and nobody gets an answer that was read
 * before they asked.
 */
final class BatchedLookup<K, V> implements AutoCloseable {
  /** How long polls wait for others to join them. */
  private static final int GATHER_MILLIS = 40;

  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final Query<K, V> query;
  private final DatabaseHealth health;
  private Map<K, CompletableFuture<Optional<V>>> waiting = new HashMap<>();
  private boolean hurried;

  /** Leaves out the keys that have no value. */
  interface Query<K, V> {
    Map<K, V> run(Set<K> keys) throws SQLException;
  }

  BatchedLookup(Query<K, V> query, DatabaseHealth health) {
    this.query = query;
    this.health = health;
  }

  /** The future fails if the database is away. */
  @SuppressWarnings("FutureReturnValueIgnored")
  synchronized CompletableFuture<Optional<V>> of(K key, boolean polling) {
    if (health.isAway()) {
      return CompletableFuture.failedFuture(Fault.UNAVAILABLE.because("request.unavailable"));
    }
    if (!polling && !hurried) {
      hurried = true;
      thread.execute(this::answer);
    } else if (waiting.isEmpty()) {
      thread.schedule(this::answer, GATHER_MILLIS, TimeUnit.MILLISECONDS);
    }
    return waiting.computeIfAbsent(key, first -> new CompletableFuture<>());
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private synchronized Map<K, CompletableFuture<Optional<V>>> takeWaiting() {
    Map<K, CompletableFuture<Optional<V>>> batch = waiting;
    waiting = new HashMap<>();
    hurried = false;
    return batch;
  }

  private void answer() {
    Map<K, CompletableFuture<Optional<V>>> batch = takeWaiting();
    if (batch.isEmpty()) {
      return;
    }
    try {
      Map<K, V> found = query.run(batch.keySet());
      batch.forEach((key, answer) -> answer.complete(Optional.ofNullable(found.get(key))));
    } catch (SQLException | RuntimeException failure) {
      health.suspect();
      batch.values().forEach(answer -> answer.completeExceptionally(failure));
    }
  }
}
