package org.faanbook.postgres;

import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Starts the server again whenever it is found dead. */
final class Watchdog implements AutoCloseable {
  private static final int CHECK_INTERVAL_MILLIS = 500;

  private final ScheduledExecutorService scheduler =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            Thread thread = new Thread(task, "postgres-watchdog");
            thread.setDaemon(true);
            return thread;
          });
  private final Callable<Boolean> restartIfDead;
  private final Consumer<String> report;
  private final Future<?> checks;
  private boolean failing;

  /**
   * Begins to watch.
   *
   * @param restartIfDead starts the server if it is dead, and says whether it was
   */
  Watchdog(Callable<Boolean> restartIfDead, Consumer<String> report) {
    this.restartIfDead = restartIfDead;
    this.report = report;
    checks =
        scheduler.scheduleWithFixedDelay(
            this::check, CHECK_INTERVAL_MILLIS, CHECK_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void check() {
    try {
      if (restartIfDead.call()) {
        report.accept("PostgreSQL had stopped, and has been started again.");
      }
      failing = false;
    } catch (Exception failure) {
      // The failure is reported only once, because a cause such as a full disk can last for hours.
      if (!failing) {
        report.accept(
            "PostgreSQL has stopped, and Faanbook keeps trying to start it. "
                + failure.getMessage());
      }
      failing = true;
    }
  }

  @Override
  public void close() {
    checks.cancel(false);
    scheduler.shutdown();
  }
}
