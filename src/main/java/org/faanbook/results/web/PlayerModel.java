package org.faanbook.results.web;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.competition.Form;
import org.faanbook.game.PlayedHand;
import org.faanbook.play.web.HandSummaryModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.results.Career;
import org.faanbook.results.PatternCounts;
import org.faanbook.results.rows.ImportedSeats;
import org.faanbook.results.rows.Rivalry;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.web.ChartModel;
import org.faanbook.web.Link;
import org.faanbook.web.RivalModel;

/** A player's record, ready to show. */
public record PlayerModel(
    UUID id,
    String name,
    Form form,
    ChartModel chart,
    List<Result> results,
    List<Best> bestHands,
    List<RivalModel> rivals,
    PatternCounts patterns) {
  /** How one competition went. */
  public record Result(Link link, LocalDate date, long rank, long players, Points points) {}

  /** One of their biggest wins. */
  public record Best(String path, HandSummaryModel story, LocalDate date, Points points) {}

  static PlayerModel of(PlayerRow player, ClubRow club) {
    Career career = Career.of(player.id);
    Names names = Names.in(club, career.rivalries().stream().map(Rivalry::opponent).toList());
    List<Result> results =
        career.results().stream()
            .map(
                each ->
                    new Result(
                        new Link(
                            StockText.of(each.name()), PagePath.competition(each.competition())),
                        each.date(),
                        each.rank(),
                        each.players(),
                        Points.of(each.points())))
            .toList();
    return new PlayerModel(
        player.id,
        player.name,
        career.form(),
        chart(player.name, career.form().points(), results),
        results,
        career.bestHands().stream().map(best -> best(best, player.id, club)).toList(),
        career.rivalries().stream()
            .map(
                each ->
                    new RivalModel(
                        each.opponent(),
                        names.of(each.opponent()),
                        each.hands(),
                        Points.of(each.points()),
                        each.wonOff(),
                        each.dealtInto()))
            .toList(),
        PatternCounts.of(player.id));
  }

  /** A count as a share of the hands played, to the nearest percent. */
  public long percent(int count) {
    return form.hands() == 0 ? 0 : (200L * count + form.hands()) / (2L * form.hands());
  }

  /**
   * Whatever came before the results listed is the first step, so that the line ends at their
   * total.
   */
  private static ChartModel chart(String name, Points total, List<Result> newestFirst) {
    List<Points> changes = new ArrayList<>(newestFirst.stream().map(Result::points).toList());
    Points earlier = changes.stream().map(Points::negated).reduce(total, Points::plus);
    if (earlier.signum() != 0) {
      changes.add(earlier);
    }
    Collections.reverse(changes);
    return ChartModel.of(List.of(new ChartModel.Series(name, changes)));
  }

  public static Best best(Career.Best best, UUID player, ClubRow club) {
    if (best.imported() != null) {
      return imported(best.imported(), player, club);
    }
    HandRow row = HandRow.get(best.hand());
    PlayedHand hand = row.played();
    return new Best(
        PagePath.hand(row.id),
        HandSummaryModel.of(hand, Names.in(club, hand.chairs())),
        CompetitionRow.get(GameRow.get(row.gameId).competitionId).date,
        best.points());
  }

  private static Best imported(ImportedSeats.ImportedWin win, UUID player, ClubRow club) {
    UUID discarder = win.discarder();
    Names names = Names.in(club, discarder == null ? List.of(player) : List.of(player, discarder));
    Message headline =
        discarder == null
            ? Message.of(win.selfDrawn() ? "story.self-draw" : "again.won", names.of(player))
            : Message.of("story.won-off", names.of(player), names.of(discarder));
    return new Best(
        PagePath.competition(win.competition()) + "/imported",
        new HandSummaryModel(
            headline,
            Message.of("story.faan", win.faan()),
            List.of(Message.of("own.sheet-row", Integer.toString(win.row())))),
        CompetitionRow.get(win.competition()).date,
        win.points());
  }
}
