package org.faanbook.league.web;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.league.League;
import org.faanbook.league.SeasonRecord;
import org.faanbook.league.table.LeagueScorer;
import org.faanbook.league.table.Outing;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.web.ChartModel;
import org.faanbook.web.Link;
import org.faanbook.web.RivalModel;
import org.jspecify.annotations.Nullable;

/**
 * A player's page, narrowed to one season.
 *
 * @param row null if they have not played in it
 */
public record SeasonPlayerModel(
    UUID player,
    Message rule,
    LeagueModel.@Nullable Row row,
    ChartModel chart,
    List<Result> results,
    List<Best> bestHands,
    List<RivalModel> rivals) {
  /** One competition, and what it was worth. One that does not count is struck out. */
  public record Result(Link link, LocalDate date, Points points, Points worth, boolean counts) {}

  /** One of their biggest wins. */
  public record Best(String path, Message competition, int faan, Points points) {}

  static SeasonPlayerModel of(League league, UUID player) {
    List<LeagueModel.Row> own =
        LeagueModel.rows(league).stream().filter(row -> row.player().equals(player)).toList();
    LeagueScorer scorer = new LeagueScorer(league.table().rules());
    List<Outing> outings = league.table().outings().getOrDefault(player, List.of());
    Set<Outing> counted = Set.copyOf(scorer.counted(outings));
    List<Result> results =
        new ArrayList<>(
            outings.stream()
                .map(
                    outing ->
                        new Result(
                            Link.to(CompetitionRow.get(outing.competition())),
                            outing.date(),
                            outing.form().points(),
                            scorer.worthOf(outing).rounded(),
                            counted.contains(outing)))
                .toList());
    Collections.reverse(results);
    SeasonRecord hands = SeasonRecord.of(league, player);
    return new SeasonPlayerModel(
        player,
        RuleSentence.of(league.table().rules()),
        own.isEmpty() ? null : own.get(0),
        LeagueModel.race(league.table(), own),
        results,
        hands.bestHands().stream()
            .map(
                win ->
                    new Best(
                        win.hand() == null
                            ? PagePath.competition(win.competition())
                            : PagePath.hand(win.hand()),
                        Link.to(CompetitionRow.get(win.competition())).label(),
                        win.faan(),
                        win.points()))
            .toList(),
        hands.opponents().stream()
            .map(
                each ->
                    new RivalModel(
                        each.player(),
                        league.names().of(each.player()),
                        each.hands(),
                        each.points(),
                        each.wonOff(),
                        each.dealtInto()))
            .toList());
  }
}
