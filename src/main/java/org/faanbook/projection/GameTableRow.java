package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The table in the room at which a club night's game is played. */
@Entity
@Table(name = "game_table")
public class GameTableRow extends PanacheEntityBase {
  @Id public UUID gameId;
  public UUID clubId;
  public long seq;
  public int tableNumber;

  public static Optional<Integer> tableOf(UUID game) {
    return GameTableRow.<GameTableRow>findByIdOptional(game).map(row -> row.tableNumber);
  }

  /** The games of these nights at one table, the latest first. */
  public static List<GameRow> gamesAt(List<CompetitionRow> nights, int table) {
    return GameRow.list(
        """
        select g from GameRow g join GameTableRow t on t.gameId = g.id
        where g.competitionId in ?1 and t.tableNumber = ?2 order by t.seq desc""",
        nights.stream().map(night -> night.id).toList(),
        table);
  }
}
