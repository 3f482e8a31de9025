package org.faanbook.backup;

import io.quarkus.credentials.CredentialsProvider;
import io.smallrye.config.Expressions;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.faanbook.access.Secrets;

/** Where the service's backups come from, and where they go. */
@Singleton
public final class BackupSettings {
  private final Config config;
  private final Secrets secrets;

  BackupSettings(Config config, Secrets secrets) {
    this.config = config;
    this.secrets = secrets;
  }

  /** The embedded database's folder. It is empty with an external database. */
  public Optional<Path> dataFolder() {
    return path("faanbook.embedded-folder");
  }

  /** Returns nothing with an external database, unless FAANBOOK_BACKUP_DIR is set. */
  public Optional<Path> backupFolder() {
    return path("faanbook.backup-dir")
        .or(() -> dataFolder().map(data -> data.resolveSibling(data.getFileName() + "-backups")));
  }

  /**
   * Opens a connection outside the pool, because a backup changes its settings and holds a lock.
   */
  Connection connect() throws SQLException {
    Map<String, String> credentials = secrets.getCredentials("");
    return new Database(
            config.getValue("quarkus.datasource.jdbc.url", String.class),
            credentials.get(CredentialsProvider.USER_PROPERTY_NAME),
            credentials.get(CredentialsProvider.PASSWORD_PROPERTY_NAME))
        .connect();
  }

  /** A dollar sign in a folder's name is not an expression. */
  private Optional<Path> path(String setting) {
    return Expressions.withoutExpansion(() -> config.getOptionalValue(setting, String.class))
        .filter(value -> !value.isBlank())
        .map(value -> Path.of(value.strip()).toAbsolutePath().normalize());
  }
}
