package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.faanbook.game.Change;
import org.faanbook.game.LaterHands;
import org.faanbook.journal.KeptText;
import org.jspecify.annotations.Nullable;

/** A correction: who made it, when and why. What it did to each hand is in its revisions. */
@Entity
@Table(name = "correction")
public class CorrectionRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public UUID gameId;

  /** Null where seats were swapped or the rules amended, which touches many hands. */
  public @Nullable UUID handId;

  public int number;

  @Enumerated(EnumType.STRING)
  public Change change;

  @Enumerated(EnumType.STRING)
  public @Nullable LaterHands laterHands;

  public UUID reasonText;
  public Instant recordedAt;
  public String recordedBy;

  public static CorrectionRow get(UUID id) {
    return CorrectionRow.<CorrectionRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public String reason() {
    return KeptText.read(reasonText);
  }

  @Override
  public UUID club() {
    return clubId;
  }

  @Override
  public UUID game() {
    return gameId;
  }

  @Override
  public boolean touchesHiddenResults() {
    return HiddenResults.game(gameId);
  }
}
