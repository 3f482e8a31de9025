package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.UUID;
import org.faanbook.journal.LoggedEvent;

/**
 * Takes a voided game or competition out of every figure, and puts a restored one back.
 *
 * <p>It works from movements alone, so it covers hands, paper totals, penalties and imports alike.
 * A void adds the reverse of every movement so far, marked as voiding. A restore adds the reverse
 * of the voiding ones.
 */
final class VoidUpdater {
  /** An account is gone if it left with an undone import, and its movements then sum to zero. */
  private static final String REVERSE =
      """
      insert into movement (club_id, seq, line, step, published_at, voiding, competition_id, game_id, hand_id,
        account_id, played_at, points, faan, games, hands, wins, self_draws, deal_ins)
      select :club, :seq, row_number() over (order by min(array[m.seq, m.line])), 1, :now, true, :competition, game_id,
        hand_id, account_id, played_at, -sum(points), -sum(faan), -sum(games), -sum(hands), -sum(wins),
        -sum(self_draws), -sum(deal_ins)
      from movement m
      where competition_id = :competition and (voiding or :voided) and %s
        and exists (select from account a where a.id = m.account_id)
      group by game_id, hand_id, account_id, played_at
      having (sum(points), sum(games), sum(hands)) <> (0, 0, 0)""";

  private static final String OF_GAME = "game_id = :scope";
  private static final String OF_COMPETITION =
      """
      (game_id is null
        or game_id in (select id from game where competition_id = :scope and voided_text is null))""";

  private VoidUpdater() {}

  static void ofGame(ProjectionStep step, CompetitionRow competition, GameRow game) {
    reverse(step, competition, OF_GAME, game.id, game.voided());
    countHands(step, game);
  }

  static void ofCompetition(ProjectionStep step, CompetitionRow competition) {
    reverse(step, competition, OF_COMPETITION, competition.id, competition.voided());
    GameRow.inOrder(competition.id).list().forEach(game -> countHands(step, game));
  }

  /** One statement, because a tournament can have a hundred thousand movements. */
  private static void reverse(
      ProjectionStep step, CompetitionRow competition, String within, UUID scope, boolean voided) {
    LoggedEvent logged = step.logged();
    Panache.getSession().flush();
    Panache.getSession()
        .createNativeMutationQuery(REVERSE.formatted(within))
        .setParameter("club", logged.clubId)
        .setParameter("seq", logged.seq)
        .setParameter("now", logged.recordedAt)
        .setParameter("competition", competition.id)
        .setParameter("scope", scope)
        .setParameter("voided", voided)
        .executeUpdate();
    Movements.ofEvent(logged).forEach(step.standings(competition)::addToFigures);
  }

  private static void countHands(ProjectionStep step, GameRow game) {
    int sign = game.voided() ? -1 : 1;
    HandRow.standing(game.id).forEach(hand -> step.count(hand, sign));
  }
}
