package org.faanbook.testing;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** Reads and changes the database behind the service's back. */
public final class Sql {
  private Sql() {}

  /** Returns the first value of the first row, or an empty string if there are no rows. */
  public static String run(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      return statement.execute(sql) && statement.getResultSet().next()
          ? statement.getResultSet().getString(1)
          : "";
    }
  }

  public static String run(DataSource database, String sql) throws SQLException {
    try (Connection connection = database.getConnection()) {
      return run(connection, sql);
    }
  }
}
