package org.faanbook.projection;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.game.Game;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.SidePayment;
import org.faanbook.journal.KeptText;
import org.faanbook.rules.Rules;

/**
 * A game with its hands, for reading.
 *
 * @param lines every hand in order, voided ones included
 * @param sideLines every side payment in order, voided ones included
 */
public record LoadedGame(GameRow row, Game game, List<Line> lines, List<SideLine> sideLines) {
  /** A hand's row, already decoded. */
  public record Line(HandRow row, PlayedHand hand) {
    public boolean stands() {
      return row.number != null;
    }
  }

  /** A side payment's row, already decoded. */
  public record SideLine(SidePaymentRow row, SidePayment payment) {
    /** Whether it was made before a hand was played. */
    public boolean precedes(Line line) {
      return row.recordedAt.isBefore(line.row().playedAt);
    }
  }

  /** Reads the reasons of all its side payments in one query, by the ids of their texts. */
  public Map<UUID, String> sideReasons() {
    return KeptText.read(
        sideLines.stream().map(line -> line.payment().reasonText()).collect(Collectors.toSet()));
  }

  public static LoadedGame of(GameRow row) {
    return of(row, CompetitionRow.get(row.competitionId).rules());
  }

  public static LoadedGame of(GameRow row, Rules rules) {
    List<Line> lines =
        HandRow.ofGame(row.id).stream().map(hand -> new Line(hand, hand.played())).toList();
    List<PlayedHand> standing = lines.stream().filter(Line::stands).map(Line::hand).toList();
    List<SideLine> sideLines =
        SidePaymentRow.ofGame(row).stream()
            .map(each -> new SideLine(each, each.payment()))
            .toList();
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
            row.paper(),
            row.dropIn,
            sideLines.stream().filter(line -> line.row().stands()).map(SideLine::payment).toList());
    return new LoadedGame(row, game, lines, sideLines);
  }
}
