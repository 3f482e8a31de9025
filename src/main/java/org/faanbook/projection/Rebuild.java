package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.Statement;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.faanbook.club.Event;
import org.faanbook.game.GameEvent;
import org.faanbook.journal.Chain;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LoggedEvent;

/**
 * Makes all of a club's rows again from its log. They are rebuilt together, because a projection
 * may read another's rows as they stood at the same event. The caller holds the club's lock.
 */
public final class Rebuild {
  /**
   * Loaded rows are let go after so much of the log. More would cost memory; less would cost time,
   * as each flush leaves a version of every account that PostgreSQL must step over until the
   * commit.
   */
  private static final int CHARACTERS_BETWEEN_FLUSHES = 4 << 20;

  private final Projections projections = Projections.registered();
  private final CopiedRows rows = new CopiedRows();
  private int characters;

  private Rebuild() {}

  /**
   * Returns how many events there were. Each is also given to the listener, once it has been
   * projected.
   */
  public static long of(UUID club, BiConsumer<LoggedEvent, Event> listener) {
    Rebuild rebuild = new Rebuild();
    rebuild.projections.clear(club);
    // The planner goes by the tables' sizes before this transaction, and would scan them whole as
    // they grow.
    plan("off");
    long events =
        Chain.walk(
            club,
            logged -> {
              Event event = logged.event();
              rebuild.project(logged, event);
              listener.accept(logged, event);
              rebuild.passed(logged);
            });
    rebuild.projections.markCurrent(club);
    rebuild.flush();
    plan("default");
    TournamentCache.forget();
    return events;
  }

  private void project(LoggedEvent logged, Event event) {
    // These two make up most of a log. No projection queries hands or movements for them, so their
    // rows can wait in a batch.
    if (event instanceof GameEvent.HandRecorded || event instanceof GameEvent.Started) {
      projections.apply(new ProjectionStep(logged, event, rows));
    } else {
      rows.send();
      projections.apply(new ProjectionStep(logged, event, NewRows.ONE_BY_ONE));
    }
  }

  private void passed(LoggedEvent logged) {
    // A short event may load as many rows as a hand does.
    characters += Math.max(logged.body.length(), 1_000);
    if (characters > CHARACTERS_BETWEEN_FLUSHES) {
      flush();
    }
  }

  private void flush() {
    rows.send();
    Journal.flush();
    characters = 0;
  }

  private static void plan(String wholeScans) {
    Panache.getSession()
        .doWork(
            connection -> {
              try (Statement statement = connection.createStatement()) {
                statement.execute("set local enable_seqscan = " + wholeScans + "; discard plans");
              }
            });
  }
}
