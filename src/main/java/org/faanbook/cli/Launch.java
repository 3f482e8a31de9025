package org.faanbook.cli;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.faanbook.access.AccessKey;
import org.faanbook.http.LogMask;
import org.faanbook.postgres.CannotStart;
import org.faanbook.postgres.EmbeddedPostgres;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Starts the database before the service, and stops it after. */
final class Launch {
  private static final int TIMEOUT_SECONDS_TO_DRAIN = 30;

  private Launch() {}

  static void serve(boolean demo, boolean openBrowser) {
    String publicUrl = Settings.get("FAANBOOK_PUBLIC_URL");
    if (!publicUrl.isEmpty() && !publicUrl.matches("https?://[^\\s/?#@]+/?")) {
      fail(
          "FAANBOOK_PUBLIC_URL must be an address with no path, such as https://mahjong.example.org");
    }
    String external = Settings.get("FAANBOOK_DB_URL");
    if (!external.isEmpty() && !external.startsWith("jdbc:postgresql:")) {
      fail("FAANBOOK_DB_URL must be a JDBC URL, such as jdbc:postgresql://localhost:5432/faanbook");
    }
    if (demo) {
      System.setProperty("faanbook.demo-token", AccessKey.newSecret());
    }

    CountDownLatch drained = new CountDownLatch(1);
    if (external.isEmpty()) {
      try {
        startEmbedded(Settings.dataFolder(demo), drained);
      } catch (CannotStart cannot) {
        drained.countDown();
        if (openBrowser && cannot instanceof CannotStart.InUse) {
          // Somebody who starts Faanbook a second time wants its page, so the browser is opened.
          LocalBrowser.open("/");
          return;
        }
        fail(cannot.getMessage());
      }
    }
    AtomicInteger exitCode = new AtomicInteger();
    try {
      Quarkus.run(
          Serving.class,
          (code, failure) -> {
            exitCode.set(code);
            if (failure != null) {
              System.err.println("Faanbook cannot start. " + LogMask.over(rootCause(failure)));
            }
          },
          Boolean.toString(openBrowser));
    } finally {
      drained.countDown();
    }
    System.exit(exitCode.get());
  }

  private static void startEmbedded(Path folder, CountDownLatch drained) {
    // The hook comes first, so that Ctrl-C during the start leaves no server behind.
    CompletableFuture<Optional<EmbeddedPostgres>> started = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> started.join().ifPresent(postgres -> stop(postgres, drained))));
    try {
      EmbeddedPostgres postgres = EmbeddedPostgres.start(folder, Settings.get("FAANBOOK_POSTGRES"));
      started.complete(Optional.of(postgres));
      postgres.keepAlive(news -> Logger.getLogger(EmbeddedPostgres.class).warn(news));
      System.setProperty("faanbook.embedded-folder", folder.toString());
      System.setProperty("faanbook.db.url", postgres.jdbcUrl());
      System.setProperty("faanbook.db.user", EmbeddedPostgres.USER);
      System.setProperty("faanbook.db.password", postgres.password());
      System.out.printf(
          "PostgreSQL %d from %s, with its data in %s%n",
          postgres.programs().major(), postgres.programs().folder(), folder);
    } finally {
      started.complete(Optional.empty());
    }
  }

  private static void stop(EmbeddedPostgres postgres, CountDownLatch drained) {
    try (postgres) {
      if (!drained.await(TIMEOUT_SECONDS_TO_DRAIN, TimeUnit.SECONDS)) {
        System.err.println("Some requests have not ended; stopping the database all the same.");
      }
    } catch (IOException | InterruptedException failure) {
      System.err.println("The database may still be running: " + failure);
    }
  }

  /**
   * Stops at an SQLException, because its message says more than that of the socket error beneath
   * it.
   */
  private static String rootCause(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof SQLException)) {
      cause = cause.getCause();
    }
    return requireNonNullElse(cause.getMessage(), cause.toString());
  }

  private static void fail(@Nullable String why) {
    System.err.println("Faanbook cannot start. " + why);
    System.exit(1);
  }
}
