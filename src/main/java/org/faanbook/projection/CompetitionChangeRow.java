package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/** Who amended, voided or restored a competition or one of its games, when and why. */
@Entity
@Table(name = "competition_change")
@IdClass(CompetitionChangeRow.PrimaryKey.class)
public class CompetitionChangeRow extends PanacheEntityBase {
  @Id public UUID clubId;
  @Id public long seq;
  public UUID competitionId;

  /** Null for a change to the whole competition. */
  public @Nullable UUID gameId;

  @Enumerated(EnumType.STRING)
  public Action action;

  public boolean renamed;

  /** Null unless the date was amended. */
  public @Nullable LocalDate oldDate;

  /** Null unless the stake was amended. */
  public @Nullable BigDecimal oldStake;

  public boolean newRules;
  public @Nullable UUID reasonText;
  public Instant recordedAt;
  public String recordedBy;

  /** What was done. */
  public enum Action implements Coded {
    AMENDED,
    VOIDED,
    RESTORED
  }

  /** The event that made the change. */
  public record PrimaryKey(UUID clubId, long seq) {}

  public static PanacheQuery<CompetitionChangeRow> newestFirst(CompetitionRow competition) {
    return find(
        "clubId = ?1 and competitionId = ?2 order by seq desc", competition.clubId, competition.id);
  }

  static CompetitionChangeRow add(
      LoggedEvent logged, CompetitionRow competition, Action action, @Nullable UUID reasonText) {
    CompetitionChangeRow row = new CompetitionChangeRow();
    row.clubId = logged.clubId;
    row.seq = logged.seq;
    row.competitionId = competition.id;
    row.gameId = logged.gameId;
    row.action = action;
    row.reasonText = reasonText;
    row.recordedAt = logged.recordedAt;
    row.recordedBy = logged.recordedBy;
    row.persist();
    return row;
  }
}
