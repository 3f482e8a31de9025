package org.faanbook.backup;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.faanbook.text.Refusal;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Takes a backup before Flyway migrates a database that is in use, and stops the start if it
 * cannot. The lock is held until the migrations end, so that a second node neither takes another
 * backup nor takes one halfway.
 */
@Singleton
final class UpgradeBackup extends BaseCallback implements FlywayConfigurationCustomizer {
  private final BackupSettings settings;
  private @Nullable Connection locked;

  UpgradeBackup(BackupSettings settings) {
    this.settings = settings;
  }

  @Override
  public void customize(FluentConfiguration configuration) {
    configuration.callbacks(this);
  }

  @Override
  public boolean supports(Event event, Context context) {
    return event == Event.BEFORE_MIGRATE
        || event == Event.AFTER_MIGRATE
        || event == Event.AFTER_MIGRATE_ERROR;
  }

  @Override
  public boolean canHandleInTransaction(Event event, Context context) {
    return false;
  }

  @Override
  public void handle(Event event, Context context) {
    try {
      if (event == Event.BEFORE_MIGRATE) {
        backUpIfPending(
            Flyway.configure(context.getConfiguration().getClassLoader())
                .configuration(context.getConfiguration())
                .load());
      } else if (locked != null) {
        locked.close();
        locked = null;
      }
    } catch (SQLException lost) {
      throw new FlywayException(lost);
    }
  }

  private void backUpIfPending(Flyway flyway) throws SQLException {
    if (flyway.info().pending().length == 0) {
      return;
    }
    Connection database = settings.connect();
    locked = database;
    BackupFolder.lock(database);
    Schema schema = new Schema(database);
    Optional<String> version = schema.version();
    // Another node may have migrated while this one waited for the lock.
    if (version.isEmpty() || flyway.info().pending().length == 0 || !schema.isUsed()) {
      return;
    }
    Optional<Path> folder = settings.backupFolder();
    if (folder.isPresent()) {
      backUp(new BackupFolder(folder.get()), database, version.get());
    } else {
      System.out.println(
          "Upgrading the database without a backup, because FAANBOOK_BACKUP_DIR is not set.");
    }
  }

  private static void backUp(BackupFolder folder, Connection database, String version) {
    System.out.println("Backing up before the upgrade.");
    try {
      BackupFolder.Taken taken = folder.take(database, Instant.now(), version);
      System.out.println("To go back, restore: " + folder.path().resolve(taken.backup().file()));
    } catch (IOException | SQLException | Refusal cause) {
      throw new FlywayException(
          "The backup before the upgrade failed, so the data has not been changed. "
              + Backups.explain(cause, folder).getMessage()
              + " Put that right, or set FAANBOOK_BACKUP_DIR to another folder, and start again.");
    }
  }
}
