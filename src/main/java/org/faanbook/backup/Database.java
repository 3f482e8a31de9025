package org.faanbook.backup;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.faanbook.text.Fault;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;

/** The connection settings of a database, for commands that run without the service. */
public final class Database {
  private final String url;
  private final @Nullable String user;
  private final @Nullable String password;

  public Database(String url, @Nullable String user, @Nullable String password) {
    this.url = url;
    this.user = user;
    this.password = password;
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(url, user, password);
  }

  void migrateTo(String version) {
    Flyway flyway =
        Flyway.configure(Database.class.getClassLoader()).dataSource(url, user, password).load();
    if (Stream.of(flyway.info().all())
        .noneMatch(known -> version.equals(String.valueOf(known.getVersion())))) {
      throw Fault.BAD_ARCHIVE.because("backup.newer");
    }
    Flyway.configure(Database.class.getClassLoader())
        .dataSource(url, user, password)
        .target(version)
        .load()
        .migrate();
  }
}
