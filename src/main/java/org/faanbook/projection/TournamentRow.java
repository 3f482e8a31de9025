package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.faanbook.journal.StoredJson;
import org.faanbook.tournament.Tournament;

/** A tournament's state, kept whole: it is small, and no hand changes it. */
@Entity
@Table(name = "tournament")
public class TournamentRow extends PanacheEntityBase {
  @Id public UUID id;
  public UUID clubId;
  public String stateJson;

  /** Before its first event, a tournament has the usual format and nothing else. */
  public static Tournament read(CompetitionRow competition) {
    return TournamentRow.<TournamentRow>findByIdOptional(competition.id)
        .map(TournamentRow::tournament)
        .orElseGet(() -> Tournament.begin(competition.id, competition.plannedRounds));
  }

  public static List<TournamentRow> ofClub(UUID club) {
    return list("clubId", club);
  }

  public Tournament tournament() {
    return StoredJson.read(stateJson, Tournament.class);
  }

  static void write(CompetitionRow competition, Tournament tournament) {
    TournamentRow row =
        TournamentRow.<TournamentRow>findByIdOptional(competition.id).orElseGet(TournamentRow::new);
    row.id = competition.id;
    row.clubId = competition.clubId;
    row.stateJson = StoredJson.write(tournament);
    row.persist();
  }
}
