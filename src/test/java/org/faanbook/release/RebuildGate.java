package org.faanbook.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Sql;

/**
 * Stops a rebuild at a known point, and counts the rebuilds that commit. A trigger waits for a lock
 * when the club's first statement is written, by which time the old rows have been deleted and some
 * of the new ones made.
 */
record RebuildGate(Connection database) {
  private static final int TIMEOUT_SECONDS = 180;

  static RebuildGate in(Connection database) throws SQLException {
    Sql.run(
        database,
        """
        create table passed (transaction xid8);
        create function pass() returns trigger language plpgsql as $$ begin
          perform pg_advisory_xact_lock(1);
          insert into passed values (pg_current_xact_id());
          return new;
        end $$;
        create trigger gate before insert on statement for each row execute function pass()""");
    return new RebuildGate(database);
  }

  /** Waits for any transaction that has passed the gate to end. */
  void shut() throws SQLException {
    Sql.run(database, "select pg_advisory_lock(1)");
  }

  void open() throws SQLException {
    Sql.run(database, "select pg_advisory_unlock(1)");
  }

  /** Returns once each node is waiting, at the gate or for the lock of the club that is there. */
  void awaitHeld(Packaged... nodes) throws Exception {
    Instant deadline = Instant.now().plusSeconds(TIMEOUT_SECONDS);
    while (count("select count(*) from pg_locks where not granted") < nodes.length
        || count("select count(*) from pg_locks where not granted and locktype = 'advisory'")
            == 0) {
      for (Packaged node : nodes) {
        assertThat(node.process.isAlive() && Instant.now().isBefore(deadline))
            .as(node.output())
            .isTrue();
        assertThat(node.output()).doesNotContain("is ready");
      }
      Thread.sleep(100);
    }
  }

  int committedRebuilds() throws SQLException {
    return count("select count(distinct transaction) from passed");
  }

  private int count(String query) throws SQLException {
    return Integer.parseInt(Sql.run(database, query));
  }
}
