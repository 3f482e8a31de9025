package org.faanbook.hosting;

import io.quarkus.logging.Log;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.faanbook.admin.Audit;
import org.faanbook.admin.Rebuilder;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Verifies every club in the background, so that a page can show how far it has got. */
@ApplicationScoped
class Verifications {
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final Rebuilder rebuilder;
  private volatile @Nullable Run latest;

  Verifications(Rebuilder rebuilder) {
    this.rebuilder = rebuilder;
  }

  /**
   * One verification, under way or ended.
   *
   * @param events how many there were at its start
   */
  record Run(Instant startedAt, long events, AtomicLong checked, CompletableFuture<Audit> result) {}

  Optional<Run> latest() {
    return Optional.ofNullable(latest);
  }

  /** Starts one unless one is under way. A club that is named is rebuilt first. */
  synchronized Run start(@Nullable UUID rebuild) {
    Run running = latest;
    if (running != null && !running.result().isDone()) {
      if (rebuild != null) {
        throw Fault.OUT_OF_TURN.because("hosting.already-checking");
      }
      return running;
    }
    List<UUID> clubs = rebuilder.clubs();
    if (rebuild != null && !clubs.contains(rebuild)) {
      throw NotFound.error();
    }
    long events =
        ReadTransaction.read(
            () -> LogHead.<LogHead>listAll().stream().mapToLong(head -> head.seq).sum());
    AtomicLong checked = new AtomicLong();
    Run run =
        new Run(
            Instant.now(),
            events,
            checked,
            CompletableFuture.supplyAsync(() -> verify(rebuild, clubs, checked), worker));
    latest = run;
    return run;
  }

  @PreDestroy
  void stop() {
    worker.shutdownNow();
  }

  @ActivateRequestContext
  Audit verify(@Nullable UUID rebuild, List<UUID> clubs, AtomicLong checked) {
    try {
      rebuilder.rebuild(Stream.ofNullable(rebuild).toList());
      return rebuilder.verify(clubs, checked::incrementAndGet);
    } catch (RuntimeException failure) {
      Log.error("The verification failed", failure);
      throw failure;
    }
  }
}
