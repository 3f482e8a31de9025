package org.faanbook.director.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.faanbook.app.PagePath;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.director.api.RulingsApi;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Message;
import org.faanbook.tournament.Appeal;
import org.faanbook.tournament.Penalty;
import org.faanbook.tournament.Tournament;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/** Penalties and appeals, newest first. */
public record RulingsModel(
    UUID competition, List<ShownPenalty> penalties, List<ShownAppeal> appeals) {
  /** A penalty, and whose it is. */
  public record ShownPenalty(RulingsApi.PenaltyView penalty, Message title) {}

  /** An appeal, and the entry that it is against. */
  public record ShownAppeal(RulingsApi.AppealView appeal, Link entry, boolean open) {}

  static RulingsModel of(CompetitionRow competition) {
    Tournament tournament = TournamentRow.read(competition);
    List<ShownPenalty> penalties =
        new ArrayList<>(
            tournament.penalties().stream()
                .map(
                    each ->
                        new ShownPenalty(RulingsApi.PenaltyView.of(each, competition), title(each)))
                .toList());
    Collections.reverse(penalties);
    return new RulingsModel(
        competition.id, penalties, appeals(competition, tournament, appeal -> true));
  }

  /** The appeals against one hand or game; null outside tournaments. */
  public static @Nullable RulingsModel against(UUID entry, CompetitionRow competition) {
    return competition.kind == CompetitionKind.TOURNAMENT
        ? new RulingsModel(
            competition.id,
            List.of(),
            appeals(
                competition,
                TournamentRow.read(competition),
                appeal -> appeal.entry().equals(entry)))
        : null;
  }

  private static List<ShownAppeal> appeals(
      CompetitionRow competition, Tournament tournament, Predicate<Appeal> wanted) {
    List<ShownAppeal> appeals =
        new ArrayList<>(
            tournament.appeals().stream()
                .filter(wanted)
                .map(
                    each ->
                        new ShownAppeal(
                            RulingsApi.AppealView.of(each, competition),
                            entry(each, tournament),
                            each.open()))
                .toList());
    Collections.reverse(appeals);
    return appeals;
  }

  private static Link entry(Appeal appeal, Tournament tournament) {
    return switch (appeal.against()) {
      case GAME -> Link.to(GameRow.get(appeal.entry()));
      case PENALTY ->
          new Link(title(tournament.penalty(appeal.entry())), "#penalty-" + appeal.entry());
      case HAND -> {
        HandRow hand = HandRow.get(appeal.entry());
        yield new Link(
            Message.of(
                "appeal.hand", Link.to(GameRow.get(hand.gameId)).label(), Link.to(hand).label()),
            PagePath.hand(hand.id));
      }
    };
  }

  private static Message title(Penalty penalty) {
    return Message.of("penalty.whose", PlayerRow.get(penalty.player()).label(), penalty.round());
  }
}
