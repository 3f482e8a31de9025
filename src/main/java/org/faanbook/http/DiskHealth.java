package org.faanbook.http;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Default;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.faanbook.backup.BackupSettings;
import org.faanbook.hosting.Disk;

/**
 * Tracks whether the database's disk is full. Pages can still be read then, so nothing is refused
 * in advance.
 */
@Default
@Readiness
@ApplicationScoped
class DiskHealth implements HealthCheck {
  private static final String DISK_FULL = "53100";

  private final DataSource database;
  private final BackupSettings folders;
  private volatile boolean refusedWrite;

  DiskHealth(DataSource database, BackupSettings folders) {
    this.database = database;
    this.folders = folders;
  }

  @Override
  public HealthCheckResponse call() {
    if (refusedWrite && takesWrites()) {
      refusedWrite = false;
    }
    return HealthCheckResponse.named("disk").status(!refusedWrite && !isEmbeddedDiskFull()).build();
  }

  /**
   * Says whether a full disk explains a failure, and if so fails the readiness check until there is
   * room. A PostgreSQL that cannot write its log stops, which looks like any lost connection.
   */
  boolean explains(SQLException failure) {
    if (DISK_FULL.equals(failure.getSQLState())) {
      refusedWrite = true;
      return true;
    }
    return isEmbeddedDiskFull();
  }

  boolean isEmbeddedDiskFull() {
    return folders.dataFolder().flatMap(Disk::of).filter(Disk::isFull).isPresent();
  }

  /** The disk of an external database cannot be measured, so this writes a megabyte to it. */
  private boolean takesWrites() {
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(
          "create temporary table disk_probe on commit drop as"
              + " select repeat('x', 1000) from generate_series(1, 1000)");
      return true;
    } catch (SQLException failure) {
      // Any other failure is for DatabaseHealth to report.
      return !DISK_FULL.equals(failure.getSQLState());
    }
  }
}
