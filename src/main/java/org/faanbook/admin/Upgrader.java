package org.faanbook.admin;

import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.List;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.Chain;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.Projections;

/**
 * Rebuilds, at each start, the clubs whose rows were made by other versions of the projections. The
 * service takes no request until it has finished. Each club is one transaction, so a start that is
 * killed loses only the work on that club, and a club that fails keeps no other closed.
 */
@ApplicationScoped
class Upgrader {
  private static final int EVENTS_PER_REPORT = 20_000;

  private final Projections projections;
  private final Rebuilder rebuilder;

  Upgrader(Projections projections, Rebuilder rebuilder) {
    this.rebuilder = rebuilder;
    this.projections = projections;
  }

  void upgrade(@Observes StartupEvent start) {
    List<LogHead> stale =
        ReadTransaction.read(
            () ->
                LogHead.<LogHead>list("order by seq, clubId").stream()
                    .filter(head -> !projections.areCurrent(head))
                    .toList());
    for (int index = 0; index < stale.size(); index++) {
      LogHead head = stale.get(index);
      String title = "Updating club " + (index + 1) + " of " + stale.size();
      System.out.println(title + ", which has " + head.seq + " events.");
      try {
        Rebuilder.underLock(head.clubId, () -> rebuildIfStale(head, title));
      } catch (Chain.Broken broken) {
        Log.errorf(
            "Club %s stays closed, because its log is broken. %s",
            head.clubId, broken.getMessage());
      } catch (RuntimeException unexpected) {
        Log.errorf(
            unexpected, "Club %s stays closed, because it could not be updated.", head.clubId);
      }
    }
  }

  /** Another node may have rebuilt the club while this one waited for its lock. */
  private long rebuildIfStale(LogHead listed, String title) {
    if (projections.areCurrent(LogHead.of(listed.clubId))) {
      System.out.println(title + ": another node has done it.");
      return 0;
    }
    return rebuilder.replay(
        listed.clubId,
        (logged, event) -> {
          if (logged.seq % EVENTS_PER_REPORT == 0) {
            System.out.println(title + ": " + 100 * logged.seq / listed.seq + "%");
          }
        });
  }
}
