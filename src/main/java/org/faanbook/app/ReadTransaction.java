package org.faanbook.app;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Supplier;

/**
 * Runs reads in one read-only snapshot of the database, so that a page's totals always match its
 * hands.
 */
public final class ReadTransaction {
  private ReadTransaction() {}

  public static <T> T read(Supplier<T> reading) {
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              Panache.getSession().setDefaultReadOnly(true);
              Panache.getSession().doWork(ReadTransaction::useSnapshot);
              return reading.get();
            });
  }

  private static void useSnapshot(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("set transaction isolation level repeatable read read only");
    }
  }
}
