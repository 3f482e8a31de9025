package org.faanbook.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.faanbook.text.Fault;

/**
 * Makes a club's writers wait their turn before they take a connection to the database. A club that
 * stays locked then holds only a few connections and threads, and other clubs carry on.
 */
@ApplicationScoped
public class ClubQueues {
  /** One writer holds the club's lock, while the others check their idempotency keys. */
  private static final int AT_ONCE = 3;

  static final int MAX_WAITING = 100;
  private static final int TIMEOUT_SECONDS = 10;

  /** A queue is dropped by the garbage collector once nobody is in it. */
  private final Cache<UUID, Semaphore> turns = Caffeine.newBuilder().weakValues().build();

  <T> T inTurn(UUID club, Supplier<T> write) {
    Semaphore turn = turns.get(club, first -> new Semaphore(AT_ONCE, true));
    if (turn.getQueueLength() >= MAX_WAITING || !await(turn)) {
      throw Fault.UNAVAILABLE.because("request.unavailable");
    }
    try {
      return write.get();
    } finally {
      turn.release();
    }
  }

  private static boolean await(Semaphore turn) {
    try {
      return turn.tryAcquire(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
