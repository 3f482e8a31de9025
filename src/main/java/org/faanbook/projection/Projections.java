package org.faanbook.projection;

import io.quarkus.arc.All;
import io.quarkus.arc.Arc;
import io.quarkus.arc.Unremovable;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.competition.ImportEvent;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.text.Fault;

/**
 * The registry of every {@link Projection}. Live writes and rebuilds both pass their events through
 * it.
 */
@Singleton
@Unremovable
public final class Projections {
  private final List<Projection> all;
  private final String versions;

  Projections(@All List<Projection> all) {
    this.all = all;
    versions =
        all.stream()
            .map(each -> each.name() + ":" + each.version())
            .sorted()
            .collect(Collectors.joining(" "));
  }

  /** For code that is no CDI bean. */
  public static Projections registered() {
    return Arc.container().instance(Projections.class).get();
  }

  public List<String> tables() {
    return all.stream().flatMap(each -> each.tables().stream()).toList();
  }

  /** Whether this build's projections made the club's rows, from the whole of its log. */
  public boolean areCurrent(LogHead head) {
    return head.projectedSeq == head.seq && (head.seq == 0 || head.projectedBy.equals(versions));
  }

  /**
   * Refuses a club whose figures could be incomplete. That happens if its log was too broken to
   * rebuild from, or if a node of another version has written to it.
   */
  public void requireCurrent(LogHead head) {
    if (!areCurrent(head)) {
      throw Fault.UNAVAILABLE.because("log.needs-rebuild");
    }
  }

  /** Brings the rows up to date with an event that has just been appended. */
  public void apply(LoggedEvent logged, Event event) {
    apply(new ProjectionStep(logged, event, NewRows.ONE_BY_ONE));
    markCurrent(logged.clubId);
  }

  void apply(ProjectionStep step) {
    for (Projection projection : all) {
      projection.apply(step);
      if (step.event() instanceof ClubEvent.PlayersMerged merged) {
        projection.merge(step, merged.merged(), merged.into());
      } else if (step.event() instanceof ImportEvent.SheetUndone undone) {
        undone.withdrawn().forEach(player -> projection.withdraw(step, player));
      }
    }
    step.finish();
  }

  void markCurrent(UUID club) {
    LogHead head = LogHead.of(club);
    head.projectedBy = versions;
    head.projectedSeq = head.seq;
  }

  /** Every club that has a row, even one that no log knows. */
  public List<UUID> clubs() {
    String everyClub =
        tables().stream()
            .map(table -> "select club_id from " + table)
            .collect(Collectors.joining(" union "));
    return Panache.getSession().createNativeQuery(everyClub, UUID.class).getResultList();
  }

  void clear(UUID club) {
    for (String table : tables()) {
      Panache.getSession()
          .createNativeMutationQuery("delete from " + table + " where club_id = ?1")
          .setParameter(1, club)
          .executeUpdate();
    }
  }

  /**
   * Returns a digest of the club's rows in each table. It is a sum of the rows' hashes, because
   * that needs no sorting and no memory.
   */
  public Map<String, String> digests(UUID club) {
    Map<String, String> digests = new LinkedHashMap<>();
    for (String table : tables()) {
      String digest =
          """
          select count(*) || ' ' || coalesce(sum(hashtextextended(cast(t as text), 0)), 0)
          from %s t where club_id = ?1"""
              .formatted(table);
      digests.put(
          table,
          Panache.getSession()
              .createNativeQuery(digest, String.class)
              .setParameter(1, club)
              .getSingleResult());
    }
    return digests;
  }
}
