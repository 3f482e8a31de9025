package org.faanbook.admin;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Status;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Event;
import org.faanbook.journal.Chain;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.Projections;
import org.faanbook.projection.Rebuild;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;

/**
 * Rebuilds and verifies clubs, one at a time and each under its lock. Readers see the old rows
 * until a rebuild commits.
 */
@ApplicationScoped
public class Rebuilder {
  private static final int TIMEOUT_SECONDS_PER_CLUB = 6 * 60 * 60;

  private final Projections projections;

  Rebuilder(Projections projections) {
    this.projections = projections;
  }

  /** A club whose log is broken keeps its rows, and is reported once the others are done. */
  public long rebuild(List<UUID> clubs) {
    long events = 0;
    Refusal firstBroken = null;
    for (UUID club : clubs) {
      try {
        events += underLock(club, () -> replay(club, (logged, event) -> {}));
      } catch (Chain.Broken broken) {
        if (firstBroken == null) {
          firstBroken = Fault.BROKEN_LOG.because("log.not-rebuilt", club, broken.reason());
        }
      }
    }
    if (firstBroken != null) {
      throw firstBroken;
    }
    return events;
  }

  public Audit verify(List<UUID> clubs) {
    return verify(clubs, () -> {});
  }

  /** Calls the listener after each event, so that it can show progress. */
  public Audit verify(List<UUID> clubs, Runnable eachEvent) {
    return clubs.stream()
        .map(club -> verify(club, eachEvent))
        .reduce(new Audit(0, List.of(), List.of()), Audit::plus);
  }

  /** Rebuilds the club, compares, and rolls the rebuild back. */
  private Audit verify(UUID club, Runnable eachEvent) {
    try {
      return underLock(
          club,
          () -> {
            LogHead head = LogHead.findById(club);
            boolean stale = head != null && !projections.areCurrent(head);
            Map<String, String> served = projections.digests(club);
            Rescorer rescorer = new Rescorer();
            long events =
                replay(
                    club,
                    (logged, event) -> {
                      rescorer.check(logged, event);
                      eachEvent.run();
                    });
            Map<String, String> rebuilt = projections.digests(club);
            QuarkusTransaction.setRollbackOnly();
            List<Audit.Finding> findings =
                projections.tables().stream()
                    .filter(table -> !Objects.equals(served.get(table), rebuilt.get(table)))
                    .map(
                        table ->
                            new Audit.Finding(
                                club, null, table, Message.of("log.projection-differs", table)))
                    .toList();
            if (stale && findings.isEmpty()) {
              // The club answers nobody until it is rebuilt, even if its rows happen to be right.
              findings =
                  List.of(new Audit.Finding(club, null, null, Message.of("log.needs-rebuild")));
            }
            return new Audit(events, findings, rescorer.differences());
          });
    } catch (Chain.Broken broken) {
      Audit.Finding finding = new Audit.Finding(club, broken.seq(), null, broken.reason());
      return new Audit(0, List.of(finding), List.of());
    }
  }

  /** Makes the club's rows again, unless they show that the end of its log has been removed. */
  long replay(UUID club, BiConsumer<LoggedEvent, Event> listener) {
    LogEnd.requireWhole(club, projections);
    return Rebuild.of(club, listener);
  }

  static <T> T underLock(UUID club, Supplier<T> work) {
    QuarkusTransaction.begin(QuarkusTransaction.beginOptions().timeout(TIMEOUT_SECONDS_PER_CLUB));
    try {
      // Another node may be rebuilding this club, which can take longer than a writer would wait.
      Panache.getSession().createNativeMutationQuery("set local lock_timeout = 0").executeUpdate();
      Journal.lock(club);
      T result = work.get();
      if (!QuarkusTransaction.isRollbackOnly()) {
        QuarkusTransaction.commit();
      }
      return result;
    } finally {
      if (QuarkusTransaction.getStatus() != Status.STATUS_NO_TRANSACTION) {
        QuarkusTransaction.rollback();
      }
    }
  }

  /** Every club that has a log or a row. */
  public List<UUID> clubs() {
    return ReadTransaction.read(
        () ->
            Stream.concat(Journal.clubs().stream(), projections.clubs().stream())
                .distinct()
                .sorted()
                .toList());
  }
}
