package org.faanbook.signups;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player's latest answer for one competition. */
@Entity
@Table(name = "sign_up")
@IdClass(SignUpRow.PrimaryKey.class)
public class SignUpRow extends PanacheEntityBase {
  @Id public UUID competitionId;
  @Id public UUID playerId;
  public UUID clubId;

  /** The number of this answer's event, which gives the order of the list. */
  public long seq;

  public boolean coming;
  public boolean admitted;

  /** The book entry that charged their entry fee. */
  public @Nullable UUID feeId;

  /** How many times they have answered. */
  public int answers;

  /** One row for each player at each competition. */
  public record PrimaryKey(UUID competitionId, UUID playerId) {}

  static Optional<SignUpRow> of(UUID competition, UUID player) {
    return findByIdOptional(new PrimaryKey(competition, player));
  }

  static List<SignUpRow> ofPlayer(UUID club, UUID player) {
    return list("clubId = ?1 and playerId = ?2", club, player);
  }

  static List<SignUpList.Answer> answers(UUID competition) {
    return SignUpRow.<SignUpRow>list("competitionId = ?1 order by seq", competition).stream()
        .map(row -> new SignUpList.Answer(row.playerId, row.coming, row.admitted))
        .toList();
  }
}
