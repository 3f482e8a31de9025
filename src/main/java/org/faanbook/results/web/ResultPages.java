package org.faanbook.results.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.Standing;
import org.faanbook.director.web.RulingsModel;
import org.faanbook.director.web.TournamentPages;
import org.faanbook.play.web.GameModel;
import org.faanbook.play.web.HandModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.Standings;
import org.faanbook.results.Summaries;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.web.ChartModel;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Competitions, games and hands, as players follow them. */
@Path("/")
@Produces(PageRenderer.HTML)
public class ResultPages {
  private static final int GAMES_PER_PAGE = 20;

  private final PageRenderer pages;
  private final Followed followed;
  private final Summaries summaries;
  private final Viewer viewer;

  ResultPages(PageRenderer pages, Summaries summaries, Viewer viewer, Followed followed) {
    this.followed = followed;
    this.pages = pages;
    this.summaries = summaries;
    this.viewer = viewer;
  }

  @CheckedTemplate(basePath = "results")
  static class Templates {
    static native TemplateInstance competition(
        Frame frame,
        CompetitionModel competition,
        List<Standing> standings,
        Points clubShare,
        ChartModel chart,
        Paged<GameModel> games);

    static native TemplateInstance results(
        Frame frame, CompetitionModel competition, Paged<GameModel> games);

    static native TemplateInstance summary(Frame frame, String text);

    static native TemplateInstance game(
        Frame frame,
        CompetitionModel competition,
        GameModel game,
        UUID id,
        @Nullable RulingsModel rulings);

    static native TemplateInstance hand(
        Frame frame,
        HandModel hand,
        @Nullable String voidReason,
        String table,
        UUID id,
        @Nullable RulingsModel rulings);
  }

  @GET
  @Path("competitions/{id}")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Shared
  public String competition(
      @RestPath UUID id, @RestQuery @Nullable String page, @RestQuery @Nullable String round) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          // A void tournament has no ranking, so it is shown as a list of games, unless those are
          // hidden.
          if (competition.kind == CompetitionKind.TOURNAMENT
              && (!competition.voided() || competition.touchesHiddenResults())) {
            return TournamentPages.standings(
                pages.competition(competition).refreshing(), id, round);
          }
          List<Standing> standings = Standings.ofCompetition(competition);
          return Templates.competition(
              pages.competition(competition).refreshing(),
              CompetitionModel.of(competition),
              standings,
              Standings.clubShare(competition),
              NightChart.of(competition, standings),
              sheets(competition, page));
        });
  }

  @GET
  @Path("competitions/{id}/results")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Shared
  public String results(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          return Templates.results(
              pages.competition(competition).refreshing(),
              CompetitionModel.of(competition),
              sheets(competition, page));
        });
  }

  @GET
  @Path("competitions/{id}/summary")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Shared
  public String summary(@RestPath UUID id) {
    return pages.show(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          return Templates.summary(
              pages.below(
                  ClubRow.get(competition.clubId),
                  Message.of("summary.title"),
                  Link.to(competition)),
              summaries.of(competition, viewer.locale()));
        });
  }

  @GET
  @Path("games/{id}")
  @Allow(value = Right.READ, id = GameRow.class)
  public String game(@RestPath UUID id) {
    return pages.show(
        () -> {
          GameRow game = GameRow.get(id);
          followed.only(game.players);
          return Templates.game(
              pages.game(game).refreshing(),
              CompetitionModel.of(CompetitionRow.get(game.competitionId)),
              GameModel.of(LoadedGame.of(game), ClubRow.get(game.clubId)),
              id,
              RulingsModel.against(id, CompetitionRow.get(game.competitionId)));
        });
  }

  @GET
  @Path("hands/{id}")
  @Allow(value = Right.READ, id = HandRow.class)
  public String hand(@RestPath UUID id) {
    return pages.show(
        () -> {
          HandRow hand = HandRow.get(id);
          GameRow game = GameRow.get(hand.gameId);
          followed.only(game.players);
          CompetitionRow competition = CompetitionRow.get(game.competitionId);
          ClubRow club = ClubRow.get(game.clubId);
          return Templates.hand(
              pages
                  .below(club, Link.to(hand).label(), Link.to(competition), Link.to(game))
                  .refreshing(),
              HandModel.of(hand, competition.rules(), club),
              game.voidReason().orElse(null),
              PagePath.game(game.id) + "/table",
              id,
              RulingsModel.against(id, competition));
        });
  }

  private static Paged<GameModel> sheets(CompetitionRow competition, @Nullable String page) {
    ClubRow club = ClubRow.get(competition.clubId);
    Rules rules = competition.rules();
    return Paged.of(GameRow.inOrderWithVoided(competition.id), page, GAMES_PER_PAGE)
        .map(game -> GameModel.of(LoadedGame.of(game, rules), club));
  }
}
