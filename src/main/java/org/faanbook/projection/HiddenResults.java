package org.faanbook.projection;

import java.util.List;
import java.util.UUID;

/** What would give away a tournament's results while they are hidden. */
public final class HiddenResults {
  private HiddenResults() {}

  static boolean inClub(UUID club) {
    return !competitions(club).isEmpty();
  }

  /** A game outside the rounds could have been played at any time. */
  public static boolean game(UUID id) {
    GameRow game = GameRow.get(id);
    Integer from = CompetitionRow.get(game.competitionId).hiddenFromRound;
    return from != null && (game.round == null || game.round >= from);
  }

  /** Their totals and their record take in the hidden games. */
  public static boolean player(UUID id) {
    return competitions(PlayerRow.get(id).clubId).stream()
        .anyMatch(
            hidden ->
                StandingRow.findById(new StandingRow.PrimaryKey(hidden.id, PlayerRow.accountOf(id)))
                    != null);
  }

  static List<CompetitionRow> competitions(UUID club) {
    return CompetitionRow.list(
        "clubId = ?1 and hiddenFromRound is not null and voidedText is null", club);
  }
}
