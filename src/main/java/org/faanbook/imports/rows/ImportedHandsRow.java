package org.faanbook.imports.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.faanbook.competition.ImportedHand;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.Queries;

/** A run of imported hands that stand. */
@Entity
@Table(name = "imported_hands")
@IdClass(ImportedHandsRow.PrimaryKey.class)
public class ImportedHandsRow extends PanacheEntityBase {
  private static final int RUNS_AT_ONCE = 50;

  @Id public UUID clubId;
  @Id public long seq;
  public UUID sheetId;
  public UUID competitionId;
  public String handsJson;

  /** The event that brought them. */
  public record PrimaryKey(UUID clubId, long seq) {}

  public static PanacheQuery<ImportedHandsRow> inOrder(UUID competition) {
    return find("competitionId = ?1 order by seq", competition);
  }

  /** A few runs at a time, and outside the session, as one night may have very many. */
  public static void forEach(UUID competition, Consumer<List<ImportedHand>> reader) {
    List<String> runs;
    int done = 0;
    do {
      runs =
          getEntityManager()
              .createQuery(
                  "select handsJson from ImportedHandsRow where competitionId = ?1 order by seq",
                  String.class)
              .setParameter(1, competition)
              .setFirstResult(done)
              .setMaxResults(RUNS_AT_ONCE)
              .getResultList();
      runs.forEach(json -> reader.accept(read(json)));
      done += runs.size();
    } while (runs.size() == RUNS_AT_ONCE);
  }

  public static List<UUID> nightsOf(UUID sheet) {
    return getEntityManager()
        .createQuery(
            "select competitionId from ImportedHandsRow where sheetId = ?1 group by competitionId order by min(seq)",
            UUID.class)
        .setParameter(1, sheet)
        .getResultList();
  }

  public List<ImportedHand> hands() {
    return read(handsJson);
  }

  private static List<ImportedHand> read(String json) {
    return List.of(StoredJson.read(json, ImportedHand[].class));
  }

  /** The events that brought a night's imported hands, oldest first. */
  public static List<Long> eventsOf(UUID competition) {
    return Queries.of(
            "select seq from ImportedHandsRow where competitionId = ?1 order by seq",
            Long.class,
            competition)
        .getResultList();
  }

  /** Empty if that event imported none, or if it has been undone. */
  public static List<ImportedHand> broughtBy(UUID club, long seq) {
    return ImportedHandsRow.<ImportedHandsRow>findByIdOptional(new PrimaryKey(club, seq))
        .map(ImportedHandsRow::hands)
        .orElse(List.of());
  }
}
