package org.faanbook.journal;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The number and hash of a club's latest event. That hash is what users see as the log's
 * fingerprint. Writers take turns by locking this row.
 */
@Entity
@Table(name = "log_head")
public class LogHead extends PanacheEntityBase {
  public static final String BEFORE_FIRST_EVENT = "0".repeat(64);

  @Id public UUID clubId;
  public long seq;
  public String hash;

  /** The names and versions of the projections that made the club's rows. */
  public String projectedBy = "";

  /** The last event that those projections have taken in. */
  public long projectedSeq;

  /**
   * Since when another installation has been writing this log. It is null unless the club is lent.
   */
  public @Nullable Instant lentAt;

  /** Reads the committed head without locking it, so it never waits for a writer. */
  public static LogHead of(UUID club) {
    return LogHead.<LogHead>findByIdOptional(club)
        .orElseThrow(() -> Fault.BROKEN_LOG.because("log.no-head"));
  }

  /** Refuses a write, because the borrower's events could not be added after it. */
  public void requireNotLent() {
    if (lentAt != null) {
      throw Fault.CLUB_LENT.because("lending.refused");
    }
  }
}
