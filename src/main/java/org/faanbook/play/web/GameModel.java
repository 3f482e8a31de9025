package org.faanbook.play.web;

import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.game.Game;
import org.faanbook.game.Paper;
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
 * A game's score sheet: its hands and side payments by wind round, with a column for everyone who
 * has sat there.
 *
 * @param crowded whether too many have passed through for a column each, so that each line names
 *     its own players
 * @param paper for each column, what totals from paper added to the hands; empty without them
 */
public record GameModel(
    Link link,
    Message progress,
    boolean crowded,
    List<Column> columns,
    List<Round> rounds,
    List<Points> paper,
    @Nullable String voidReason) {
  /** The most players whose columns fit across a phone. */
  private static final int MAX_COLUMNS = 6;

  /** A player, and their total for the game. */
  public record Column(UUID player, String name, Points total, boolean seated) {}

  /** The lines of one round wind. A drop-in game shows no winds, and so has a single round. */
  public record Round(@Nullable Wind wind, List<Line> lines) {}

  /**
   * One hand or side payment.
   *
   * @param number null for a side payment, and for a voided hand
   * @param path null for a side payment, which has no page
   * @param dealer null for a side payment
   */
  public record Line(
      @Nullable Integer number,
      @Nullable String path,
      HandSummaryModel story,
      @Nullable String dealer,
      boolean voided,
      boolean corrected,
      Points clubShare,
      List<Cell> cells) {}

  /** What a line paid one player, and their total after it. */
  public record Cell(UUID player, String name, boolean seated, Points payment, Points total) {}

  /** The players whom a list of games shows. */
  public List<Column> listed() {
    return crowded ? columns.stream().filter(Column::seated).toList() : columns;
  }

  /** Every player, from most gained to most lost. */
  public List<Column> ranked() {
    return columns.stream().sorted(Comparator.comparing(Column::total).reversed()).toList();
  }

  public ChartModel chart() {
    List<Line> standing =
        rounds.stream()
            .flatMap(round -> round.lines().stream())
            .filter(line -> !line.voided())
            .toList();
    return ChartModel.of(
        (crowded ? ranked() : columns)
            .stream()
                .limit(ChartModel.MAX_LINES)
                .map(
                    column ->
                        new ChartModel.Series(
                            column.name(),
                            standing.stream().map(line -> paidTo(column, line)).toList()))
                .toList());
  }

  public static GameModel of(LoadedGame loaded, ClubRow club) {
    Game game = loaded.game();
    Names names = Names.in(club, game.players());
    boolean crowded = game.dropIn() && game.players().size() > MAX_COLUMNS;
    List<Column> columns =
        game.players().stream()
            .map(
                player ->
                    new Column(
                        player,
                        names.of(player),
                        game.total(player),
                        game.chairs().contains(player)))
            .toList();
    Paper paper = game.paper();
    return new GameModel(
        Link.to(loaded.row()),
        progress(loaded, names),
        crowded,
        columns,
        new SheetLines(loaded, names, crowded).byRound(),
        paper == null ? List.of() : game.players().stream().map(paper::net).toList(),
        loaded.row().voidReason().orElse(null));
  }

  /** Describes a side payment in the same form as a hand. */
  public static HandSummaryModel sideStory(String reason) {
    return new HandSummaryModel(
        Message.of("as-typed", reason), null, List.of(Message.of("side.one")));
  }

  private static Points paidTo(Column column, Line line) {
    return line.cells().stream()
        .filter(cell -> cell.player().equals(column.player()))
        .map(Cell::payment)
        .findAny()
        .orElse(Points.ZERO);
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
                    game.dropIn() ? "game.next-drop-in" : "game.next",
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
