package org.faanbook.http;

import io.quarkus.logging.Log;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Default;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Knows whether the database is away. Finding that out can take seconds, so one thread does it, and
 * requests are turned away at once until it has an answer again.
 */
@Default
@Readiness
@ApplicationScoped
class DatabaseHealth implements HealthCheck {
  private static final int TIMEOUT_SECONDS = 2;
  private static final int MILLIS_BETWEEN_TRIES = 100;

  private final ExecutorService prober = Executors.newSingleThreadExecutor();
  private final AtomicBoolean probing = new AtomicBoolean();
  private final DataSource database;
  private volatile boolean away;

  DatabaseHealth(DataSource database) {
    this.database = database;
  }

  /** Anyone may ask, so the answer does not say where the database is. */
  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("database").status(!away && answers()).build();
  }

  boolean isAway() {
    return away;
  }

  /** Somebody has failed to reach it. */
  void suspect() {
    if (probing.compareAndSet(false, true)) {
      prober.execute(this::awaitAnswer);
    }
  }

  @PreDestroy
  void stop() {
    prober.shutdownNow();
  }

  private void awaitAnswer() {
    try {
      while (!answers()) {
        away = true;
        Thread.sleep(MILLIS_BETWEEN_TRIES);
      }
      if (away) {
        Log.warn("The database is back.");
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    } finally {
      away = false;
      probing.set(false);
    }
  }

  private boolean answers() {
    try (Connection connection = database.getConnection()) {
      return connection.isValid(TIMEOUT_SECONDS);
    } catch (SQLException unreachable) {
      return false;
    }
  }
}
