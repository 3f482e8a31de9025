package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;
import org.faanbook.journal.LoggedEvent;

/** A player who is at a competition now. */
@Entity
@Table(name = "attendance")
@IdClass(AttendanceRow.PrimaryKey.class)
public class AttendanceRow extends PanacheEntityBase {
  @Id public UUID competitionId;
  @Id public UUID playerId;
  public UUID clubId;

  /** The event at which they came or last sat down: the lower, the longer they have waited. */
  public long seq;

  /** One row for each player at each competition. */
  public record PrimaryKey(UUID competitionId, UUID playerId) {}

  static AttendanceRow arrive(LoggedEvent logged, UUID competition, UUID player) {
    AttendanceRow row = findById(new PrimaryKey(competition, player));
    if (row == null) {
      row = new AttendanceRow();
      row.competitionId = competition;
      row.playerId = player;
      row.clubId = logged.clubId;
      row.seq = logged.seq;
      row.persist();
    }
    return row;
  }
}
