package org.faanbook.director.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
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
    return new RulingsModel(
        competition.id,
        penalties(competition, tournament, penalty -> true),
        appeals(competition, tournament, appeal -> true));
  }

  /**
   * Returns the appeals against one hand or game, and for a game also the penalties that its
   * players were given in its round. Outside tournaments it returns null.
   */
  public static @Nullable RulingsModel against(UUID entry, CompetitionRow competition) {
    if (competition.kind != CompetitionKind.TOURNAMENT) {
      return null;
    }
    Tournament tournament = TournamentRow.read(competition);
    GameRow game = GameRow.findById(entry);
    return new RulingsModel(
        competition.id,
        penalties(competition, tournament, penalty -> game != null && wasGivenAt(game, penalty)),
        appeals(competition, tournament, appeal -> appeal.entry().equals(entry)));
  }

  private static boolean wasGivenAt(GameRow game, Penalty penalty) {
    return !game.cancelled
        && Objects.equals(game.round, penalty.round())
        && game.players.stream().map(PlayerRow::accountOf).anyMatch(penalty.player()::equals);
  }

  private static List<ShownPenalty> penalties(
      CompetitionRow competition, Tournament tournament, Predicate<Penalty> wanted) {
    List<ShownPenalty> penalties = new ArrayList<>();
    for (Penalty penalty : tournament.penalties()) {
      if (wanted.test(penalty)) {
        penalties.add(
            0, new ShownPenalty(RulingsApi.PenaltyView.of(penalty, competition), title(penalty)));
      }
    }
    return penalties;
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
