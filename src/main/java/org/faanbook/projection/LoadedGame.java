package org.faanbook.projection;

import java.util.List;
import org.faanbook.game.Game;
import org.faanbook.game.PlayedHand;
import org.faanbook.rules.Rules;

/**
 * A game with its hands, for reading.
 *
 * @param lines every hand in order, voided ones included
 */
public record LoadedGame(GameRow row, Game game, List<Line> lines) {
  /** A hand's row, already decoded. */
  public record Line(HandRow row, PlayedHand hand) {
    public boolean stands() {
      return row.number != null;
    }
  }

  public static LoadedGame of(GameRow row) {
    return of(row, CompetitionRow.get(row.competitionId).rules());
  }

  public static LoadedGame of(GameRow row, Rules rules) {
    List<Line> lines =
        HandRow.ofGame(row.id).stream().map(hand -> new Line(hand, hand.played())).toList();
    List<PlayedHand> standing = lines.stream().filter(Line::stands).map(Line::hand).toList();
    Game game =
        new Game(
            row.id,
            row.clubId,
            rules,
            row.chairs,
            row.players,
            standing,
            row.setDeal(),
            row.version,
            row.finished,
            row.paper());
    return new LoadedGame(row, game, lines);
  }
}
