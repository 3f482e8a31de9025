package org.faanbook.imports.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.faanbook.competition.ImportEvent;
import org.faanbook.competition.ImportedHand;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.Queries;
import org.faanbook.projection.Sql;

/**
 * A run of imported hands that stand. It is written in plain SQL, so that a large import keeps none
 * in memory.
 */
@Entity
@Table(name = "imported_hands")
@IdClass(ImportedHandsRow.PrimaryKey.class)
public class ImportedHandsRow extends PanacheEntityBase {
  private static final int RUNS_AT_ONCE = 50;

  @Id public UUID clubId;
  @Id public long seq;
  public UUID sheetId;
  public UUID competitionId;

  /** The sheet's date for these hands. The night's own may have been amended since. */
  public LocalDate date;

  public String handsJson;

  /** The event that brought them. */
  public record PrimaryKey(UUID clubId, long seq) {}

  public static PanacheQuery<ImportedHandsRow> inOrder(UUID competition) {
    return find("competitionId = ?1 order by seq", competition);
  }

  /** Reads a night's runs, oldest first. It takes a few at a time, as there may be very many. */
  public static void forEach(UUID competition, Consumer<ImportedHandsRow> reader) {
    String query =
        """
        select club_id, seq, sheet_id, date, hands_json from imported_hands
        where competition_id = ? and seq > ? order by seq limit ?""";
    List<ImportedHandsRow> runs = List.of();
    do {
      long after = runs.isEmpty() ? 0 : runs.get(runs.size() - 1).seq;
      runs = Sql.list(query, row -> of(competition, row), competition, after, RUNS_AT_ONCE);
      runs.forEach(reader);
    } while (runs.size() == RUNS_AT_ONCE);
  }

  private static ImportedHandsRow of(UUID competition, ResultSet row) throws SQLException {
    ImportedHandsRow run = new ImportedHandsRow();
    run.clubId = row.getObject(1, UUID.class);
    run.seq = row.getLong(2);
    run.sheetId = row.getObject(3, UUID.class);
    run.competitionId = competition;
    run.date = row.getObject(4, LocalDate.class);
    run.handsJson = row.getString(5);
    return run;
  }

  /** How many of a night's hands came with other imports than this one. */
  public static int countOthers(UUID competition, UUID sheet) {
    String query =
        """
        select coalesce(sum(json_array_length(cast(hands_json as json))), 0) from imported_hands
        where competition_id = ? and sheet_id <> ?""";
    return Sql.list(query, row -> row.getInt(1), competition, sheet).get(0);
  }

  static void add(LoggedEvent logged, ImportEvent.HandsImported event, LocalDate date) {
    Sql.update(
        """
        insert into imported_hands (club_id, seq, sheet_id, competition_id, date, hands_json)
        values (?, ?, ?, ?, ?, ?)""",
        logged.clubId,
        logged.seq,
        event.sheet(),
        event.competition(),
        date,
        StoredJson.write(event.hands()));
  }

  void replaceHands(List<ImportedHand> hands) {
    Sql.update(
        "update imported_hands set hands_json = ? where club_id = ? and seq = ?",
        StoredJson.write(hands),
        clubId,
        seq);
  }

  void remove() {
    Sql.update("delete from imported_hands where club_id = ? and seq = ?", clubId, seq);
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

  public static List<UUID> playersIn(List<ImportedHand> hands) {
    return hands.stream()
        .flatMap(hand -> hand.outcomes().stream())
        .map(ImportedHand.Outcome::player)
        .distinct()
        .toList();
  }

  public static List<ImportedHand> read(String json) {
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
