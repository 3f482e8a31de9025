package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One change to one account's figures. Rows are only added, so any past moment can be summed. */
@Entity
@Table(name = "movement")
@IdClass(MovementRow.PrimaryKey.class)
public class MovementRow extends PanacheEntityBase {
  @Id public UUID clubId;
  @Id public long seq;
  @Id public int line;

  /** Shared by the rows of one hand within an event. */
  public int step;

  public UUID accountId;
  public UUID competitionId;
  public @Nullable UUID gameId;
  public @Nullable UUID handId;

  /** Whether it comes from voiding or restoring a game or a competition. */
  public boolean voiding;

  public Instant publishedAt;
  public Instant playedAt;
  public BigDecimal points;
  public int faan;
  public int games;
  public int hands;
  public int wins;
  public int selfDraws;
  public int dealIns;

  /** An event, and a line of what it changed. */
  public record PrimaryKey(UUID clubId, long seq, int line) {}
}
