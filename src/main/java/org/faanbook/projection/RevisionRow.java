package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.StoredJson;
import org.jspecify.annotations.Nullable;

/** A hand as it was before a correction replaced, voided or replayed it. */
@Entity
@Table(name = "revision")
@IdClass(RevisionRow.PrimaryKey.class)
public class RevisionRow extends PanacheEntityBase {
  @Id public UUID handId;
  @Id public long seq;
  public UUID clubId;
  public UUID correctionId;

  /** Null where the correction inserted the hand, or restored it as it was. */
  public @Nullable String beforeJson;

  /** A hand, and the event that revised it. */
  public record PrimaryKey(UUID handId, long seq) {}

  public static List<RevisionRow> newestFirst(UUID hand) {
    return list("handId = ?1 order by seq desc", hand);
  }

  public Optional<PlayedHand> before() {
    return Optional.ofNullable(beforeJson).map(json -> StoredJson.read(json, PlayedHand.class));
  }
}
