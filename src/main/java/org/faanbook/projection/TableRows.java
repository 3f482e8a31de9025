package org.faanbook.projection;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.UUID;

/** Loads in one query what would otherwise be asked for row by row, on the way of every hand. */
public final class TableRows {
  private static final int MAX_GAMES = 5_000;
  private static final Cache<UUID, UUID> CLUBS =
      Caffeine.newBuilder().maximumSize(MAX_GAMES).build();

  private TableRows() {}

  /** Remembers the answer, because a game never moves to another club. */
  public static UUID clubOf(UUID game) {
    UUID club = CLUBS.getIfPresent(game);
    if (club == null) {
      club = GameRow.get(game).clubId;
      CLUBS.put(game, club);
    }
    return club;
  }

  /** A game with its competition, its club and the head of the club's log. */
  public static void loadGame(UUID game) {
    Queries.of(
            """
            select g, c, k, h from GameRow g join CompetitionRow c on c.id = g.competitionId
            join ClubRow k on k.clubId = g.clubId join LogHead h on h.clubId = g.clubId where g.id = ?1""",
            Object[].class,
            game)
        .getResultList();
  }

  /** A table of three repeats its last chair, so that one prepared statement serves every table. */
  public static void loadPlayers(List<UUID> chairs) {
    Queries.of(
            "from PlayerRow where id in (?1, ?2, ?3, ?4)",
            PlayerRow.class,
            chairs.get(0),
            chairs.get(1),
            chairs.get(2),
            chairs.get(chairs.size() - 1))
        .getResultList();
  }
}
