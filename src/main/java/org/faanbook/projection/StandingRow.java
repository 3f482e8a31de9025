package org.faanbook.projection;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;

/** An account in one competition. Its amount is its points at the stake, rounded. */
@Entity
@Table(name = "standing")
@IdClass(StandingRow.PrimaryKey.class)
public class StandingRow extends FormRow {
  @Id public UUID competitionId;
  @Id public UUID accountId;

  /** One row for each account in each competition. */
  public record PrimaryKey(UUID competitionId, UUID accountId) {}

  static List<StandingRow> ofCompetition(UUID competition) {
    return list("competitionId", competition);
  }

  static StandingRow of(CompetitionRow competition, UUID account) {
    StandingRow row = findById(new PrimaryKey(competition.id, account));
    if (row == null) {
      row = new StandingRow();
      row.competitionId = competition.id;
      row.accountId = account;
      row.clubId = competition.clubId;
      row.persist();
    }
    return row;
  }

  @Override
  UUID account() {
    return accountId;
  }
}
