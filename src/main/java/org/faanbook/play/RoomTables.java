package org.faanbook.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.GamePlaced;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.GameTableRow;
import org.faanbook.text.Fault;

/** Seats a club night's games at the tables in the room, so that the tables' links can run them. */
public final class RoomTables {
  private RoomTables() {}

  public static void place(UUID game, int table, Author author) {
    CompetitionRow night = CompetitionRow.get(GameRow.get(game).competitionId);
    if (night.kind != CompetitionKind.NIGHT) {
      throw Fault.BAD_VALUE.at("table", "room.nights-only");
    }
    ClubWriter.open(night.clubId, author).write(new GamePlaced(game, table));
  }

  /**
   * Gives drawn games the free tables that have a link, lowest first, for as long as there are any.
   */
  public static void placeAtFreeTables(UUID competition, List<UUID> games, Author author) {
    CompetitionRow night = CompetitionRow.get(competition);
    if (night.kind != CompetitionKind.NIGHT) {
      return;
    }
    List<Integer> free =
        AccessKey.ofKind(night.clubId, AccessKey.KeyKind.TABLE_LINK).stream()
            .map(key -> requireNonNull(key.tableNumber))
            .distinct()
            .sorted()
            .filter(table -> openAt(List.of(night), table).isEmpty())
            .limit(games.size())
            .toList();
    for (int index = 0; index < free.size(); index++) {
      place(games.get(index), free.get(index), author);
    }
  }

  /** The game that is being played at a table on one of these nights. */
  public static Optional<GameRow> openAt(List<CompetitionRow> nights, int table) {
    return GameTableRow.gamesAt(nights, table).stream().filter(game -> game.open).findFirst();
  }
}
