package org.faanbook.director;

import java.util.List;
import org.faanbook.access.AccessKey;
import org.faanbook.game.GameEvent;
import org.faanbook.projection.GameRow;

/** Keeps a printed slip working for its round and table, whichever game is now played there. */
final class TableSlips {
  private TableSlips() {}

  /**
   * A table that was closed and is used again gets a new game. This moves the scorer links of the
   * table's earlier games to it.
   */
  static void follow(GameEvent.Started started) {
    List<GameRow> atTable =
        GameRow.list(
            "competitionId = ?1 and round = ?2 and tableNumber = ?3 and id <> ?4",
            started.competition(),
            started.round(),
            started.table(),
            started.game());
    atTable.forEach(
        earlier -> AccessKey.update("gameId = ?1 where gameId = ?2", started.game(), earlier.id));
  }
}
