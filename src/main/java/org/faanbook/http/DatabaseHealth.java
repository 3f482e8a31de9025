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
 * Tracks whether the database is unreachable. A failed connection can take seconds, so one thread
 * keeps trying, and requests are refused at once until it succeeds.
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

  /** The health check is public, so its answer leaves out the database's address. */
  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("database").status(!away && answers()).build();
  }

  boolean isAway() {
    return away;
  }

  /** Starts probing in the background. Call this when a query could not reach the database. */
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
