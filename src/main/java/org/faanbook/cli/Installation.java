package org.faanbook.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.faanbook.backup.Database;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.text.Fault;

/**
 * Reaches the database that the settings name, starting the embedded one for as long as it is
 * needed.
 */
final class Installation {
  private Installation() {}

  interface Work {
    void on(Database database) throws SQLException, IOException;
  }

  /** Runs the work on an existing installation, whether or not the service is running. */
  static void withExisting(Work work) throws SQLException, IOException {
    if (Settings.get("FAANBOOK_DB_URL").isEmpty()) {
      Path folder = Settings.dataFolder(false);
      if (!Files.isDirectory(folder.resolve("cluster"))) {
        throw Fault.NOT_FOUND.because("command.no-data", folder.toString());
      }
      Optional<String> running = EmbeddedPostgres.runningIn(folder);
      if (running.isPresent()) {
        work.on(
            new Database(
                running.get(), EmbeddedPostgres.USER, EmbeddedPostgres.passwordOf(folder)));
        return;
      }
    }
    withNewOrStopped(work);
  }

  /**
   * Runs the work, creating the embedded database if there is none. An embedded database that the
   * service is using is refused.
   */
  static void withNewOrStopped(Work work) throws SQLException, IOException {
    String external = Settings.get("FAANBOOK_DB_URL");
    if (!external.isEmpty()) {
      work.on(
          new Database(
              external, System.getenv("FAANBOOK_DB_USER"), System.getenv("FAANBOOK_DB_PASSWORD")));
      return;
    }
    try (EmbeddedPostgres postgres =
        EmbeddedPostgres.start(Settings.dataFolder(false), Settings.get("FAANBOOK_POSTGRES"))) {
      work.on(new Database(postgres.jdbcUrl(), EmbeddedPostgres.USER, postgres.password()));
    }
  }
}
