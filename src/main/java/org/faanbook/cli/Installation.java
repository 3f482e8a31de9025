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

  /** Whether the service is running or not. */
  static void visit(Work work) throws SQLException, IOException {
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
    open(work);
  }

  /** Makes the embedded database if need be, and refuses one that the service is using. */
  static void open(Work work) throws SQLException, IOException {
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
