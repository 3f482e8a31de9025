package org.faanbook.testing;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import org.faanbook.postgres.EmbeddedPostgres;
import org.faanbook.postgres.Programs;

/** Gives every {@code @QuarkusTest} the real embedded PostgreSQL, in a folder of its own. */
@QuarkusTestResource(TestPostgres.class)
public class TestPostgres implements QuarkusTestResourceLifecycleManager {
  /** The system property that holds the service's port, which {@link Api} reads. */
  static final String PORT = "faanbook.test-port";

  private Path folder;
  private EmbeddedPostgres postgres;

  @Override
  public Map<String, String> start() {
    try (ServerSocket free = new ServerSocket(0)) {
      System.setProperty(PORT, Integer.toString(free.getLocalPort()));
      folder = Scratch.folder();
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
    postgres = EmbeddedPostgres.start(folder, Programs.INSTALLED);
    return Map.of(
        "faanbook.db.url",
        postgres.jdbcUrl(),
        "faanbook.db.user",
        EmbeddedPostgres.USER,
        "faanbook.db.password",
        postgres.password(),
        "faanbook.backup-dir",
        folder.resolve("backups").toString(),
        "faanbook.admin-token",
        Api.TOKEN,
        "faanbook.public-url",
        Browser.ORIGIN,
        "quarkus.http.test-port",
        System.getProperty(PORT));
  }

  @Override
  public void stop() {
    try {
      postgres.close();
      Scratch.delete(folder);
    } catch (IOException stuck) {
      throw new UncheckedIOException(stuck);
    }
  }
}
