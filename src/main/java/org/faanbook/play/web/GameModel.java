package org.faanbook.play.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.faanbook.app.PagePath;
import org.faanbook.game.Game;
import org.faanbook.game.Paper;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.Names;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;
import org.faanbook.web.ChartModel;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * A game's score sheet: a column for everyone who has sat there, and its hands by wind round.
 *
 * @param paper for each column, what totals from paper added to the hands; empty without them
 */
public record GameModel(
    Link link,
    Message progress,
    List<Column> columns,
    List<Round> rounds,
    List<Points> paper,
    @Nullable String voidReason) {
  /** A player, and their total for the game. */
  public record Column(String name, Points total) {}

  /** The hands of one round wind. */
  public record Round(Wind wind, List<Line> lines) {}

  /**
   * One hand.
   *
   * @param number null for a voided hand, which moves no total
   */
  public record Line(
      @Nullable Integer number,
      String path,
      HandSummaryModel story,
      String dealer,
      boolean corrected,
      Points clubShare,
      List<Cell> cells) {
    public boolean voided() {
      return number == null;
    }
  }

  /** What a hand paid one player, and their total after it. */
  public record Cell(boolean seated, Points payment, Points total) {}

  public ChartModel chart() {
    List<Line> standing =
        rounds.stream()
            .flatMap(round -> round.lines().stream())
            .filter(line -> !line.voided())
            .toList();
    return ChartModel.of(
        IntStream.range(0, columns.size())
            .mapToObj(
                column ->
                    new ChartModel.Series(
                        columns.get(column).name(),
                        standing.stream().map(line -> line.cells().get(column).payment()).toList()))
            .toList());
  }

  public static GameModel of(LoadedGame loaded, ClubRow club) {
    Game game = loaded.game();
    Names names = Names.in(club, game.players());
    Map<UUID, Points> totals = new HashMap<>();
    List<Round> rounds = new ArrayList<>();
    for (LoadedGame.Line line : loaded.lines()) {
      Wind wind = line.hand().deal().roundWind();
      if (rounds.isEmpty() || rounds.get(rounds.size() - 1).wind() != wind) {
        rounds.add(new Round(wind, new ArrayList<>()));
      }
      rounds.get(rounds.size() - 1).lines().add(line(line, game.players(), names, totals));
    }
    List<Column> columns =
        game.players().stream()
            .map(player -> new Column(names.of(player), game.total(player)))
            .toList();
    Paper paper = game.paper();
    return new GameModel(
        Link.to(loaded.row()),
        progress(loaded, names),
        columns,
        rounds,
        paper == null ? List.of() : game.players().stream().map(paper::net).toList(),
        loaded.row().voidReason().orElse(null));
  }

  private static Line line(
      LoadedGame.Line line, List<UUID> players, Names names, Map<UUID, Points> totals) {
    PlayedHand hand = line.hand();
    List<Cell> cells = new ArrayList<>();
    for (UUID player : players) {
      Points payment = hand.net(player);
      cells.add(
          new Cell(
              hand.chairs().contains(player),
              payment,
              totals.merge(player, line.stands() ? payment : Points.ZERO, Points::plus)));
    }
    return new Line(
        line.row().number,
        PagePath.hand(hand.id()),
        HandSummaryModel.of(hand, names),
        names.of(hand.dealer()),
        line.row().corrected,
        hand.clubShare(),
        cells);
  }

  private static Message progress(LoadedGame loaded, Names names) {
    if (loaded.row().cancelled || loaded.row().voided()) {
      return Message.of(loaded.row().cancelled ? "round.cancelled" : "void.summary");
    }
    Game game = loaded.game();
    return game.next()
        .map(
            deal ->
                Message.of(
                    "game.next",
                    game.nextNumber(),
                    deal.roundWind().label(),
                    names.of(game.chairs().get(deal.dealerChair()))))
        .orElseGet(
            () ->
                game.paper() == null
                    ? Message.of("game.ended", game.hands().size())
                    : Message.of("paper.ended"));
  }
}
