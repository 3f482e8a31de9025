package org.faanbook.settling;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;
import org.faanbook.journal.KeptText;
import org.jspecify.annotations.Nullable;

/** How a player likes to be paid. */
@Entity
@Table(name = "pay_by")
public class PayByRow extends PanacheEntityBase {
  @Id public UUID playerId;
  public UUID clubId;
  public @Nullable UUID noteText;

  /** The day of the last change, in UTC, and how many changes that day had. */
  public LocalDate changedOn;

  public int changesToday;

  /** Only organisers, the player and those who owe them may be shown this. */
  static @Nullable String textOf(UUID player) {
    PayByRow row = findById(player);
    return row == null || row.noteText == null ? null : KeptText.read(row.noteText);
  }

  static int changesOn(Instant moment, UUID player) {
    PayByRow row = findById(player);
    return row != null && row.changedOn.equals(dayOf(moment)) ? row.changesToday : 0;
  }

  static LocalDate dayOf(Instant moment) {
    return LocalDate.ofInstant(moment, ZoneOffset.UTC);
  }
}
