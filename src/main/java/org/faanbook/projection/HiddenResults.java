package org.faanbook.projection;

import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.Money;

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

  /** Whether balances hold money that was won in hidden games. */
  public static boolean moveMoneyIn(UUID club) {
    return competitions(club).stream().anyMatch(hidden -> hidden.stakePerPoint.signum() != 0);
  }

  /** The balance that a member may see: what they won or lost in hidden games is left out. */
  public static Money balanceShownTo(UUID player) {
    AccountRow account =
        AccountRow.<AccountRow>findByIdOptional(player).orElseThrow(NotFound::error);
    return account
        .money()
        .minus(
            Money.sum(
                competitions(account.clubId).stream()
                    .flatMap(
                        hidden ->
                            StandingRow.<StandingRow>findByIdOptional(
                                new StandingRow.PrimaryKey(hidden.id, player))
                                .stream())
                    .map(StandingRow::money)));
  }
}
