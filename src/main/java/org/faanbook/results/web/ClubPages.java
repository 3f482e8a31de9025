package org.faanbook.results.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Member;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.StandingsQuery;
import org.faanbook.competition.Standing;
import org.faanbook.league.League;
import org.faanbook.league.web.LeagueModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.SeasonRow;
import org.faanbook.projection.Standings;
import org.faanbook.projection.StandingsFilter;
import org.faanbook.text.Message;
import org.faanbook.web.Choice;
import org.faanbook.web.CompetitionModel;
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The list of clubs, and what anyone who can see a club reads there. */
@Path("/")
@Produces(PageRenderer.HTML)
public class ClubPages {
  private final PageRenderer pages;
  private final Followed followed;
  private final Viewer viewer;

  ClubPages(PageRenderer pages, Viewer viewer, Followed followed) {
    this.followed = followed;
    this.pages = pages;
    this.viewer = viewer;
  }

  /** A club in which this phone is known as a member, and under which name. */
  public record OwnClub(Link club, String name) {
    static OwnClub of(Member member) {
      return new OwnClub(
          Link.to(ClubRow.get(member.club())), PlayerRow.get(member.player()).label());
    }
  }

  @CheckedTemplate(basePath = "club")
  static class Templates {
    static native TemplateInstance home(Frame frame, List<OwnClub> own, Paged<Link> clubs);

    static native TemplateInstance club(
        Frame frame,
        @Nullable LeagueModel league,
        List<Standing> standings,
        List<Link> seasons,
        ComingUpModel comingUp,
        Paged<CompetitionModel> competitions);

    static native TemplateInstance standings(
        Frame frame,
        StandingsQuery query,
        List<Choice> seasons,
        String timeZone,
        List<Standing> standings,
        @Nullable List<Standing> corrected);

    static native TemplateInstance players(Frame frame, List<Choice> players);

    static native TemplateInstance player(
        Frame frame, PlayerModel player, List<Link> seasons, List<Choice> others);
  }

  @GET
  @Allow(Right.ANYONE)
  public String home(@RestQuery @Nullable String page) {
    return pages.show(
        () ->
            Templates.home(
                pages.outsideClubs(Message.of("home.title"), true),
                viewer.memberships().stream().map(OwnClub::of).toList(),
                Paged.of(viewer.clubs(), page, Paged.DEFAULT_SIZE).map(Link::to)));
  }

  @GET
  @Path("clubs/{id}")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Shared
  public String club(
      @RestPath UUID id,
      @RestQuery @DefaultValue("") String sort,
      @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          boolean seesHidden = viewer.may(Right.ORGANISE);
          Optional<LeagueModel> present =
              League.presentSeason(club)
                  .map(season -> LeagueModel.of(League.of(season, seesHidden), sort));
          return Templates.club(
              pages.club(club).refreshing(),
              present.orElse(null),
              present.isPresent()
                  ? List.of()
                  : Standings.within(club, StandingsFilter.EVERYTHING, seesHidden),
              seasons(id, ""),
              ComingUpModel.of(club),
              Paged.of(CompetitionRow.newestFirstWithVoided(id), page, Paged.DEFAULT_SIZE)
                  .map(CompetitionModel::of));
        });
  }

  /** At a past moment, the standings as published stand beside those as corrected since. */
  @GET
  @Path("clubs/{id}/standings")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Shared
  public String standings(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          StandingsFilter filter = query.filter(club);

          return Templates.standings(
              pages.below(club, title(query, filter, club)).refreshing(),
              query,
              SeasonRow.newestFirst(id).stream()
                  .map(
                      season ->
                          new Choice(
                              season.id.toString(),
                              season.name,
                              season.id.toString().equals(query.season)))
                  .toList(),
              club.timeZone.getId(),
              Standings.within(club, filter.asCorrected(false), viewer.may(Right.ORGANISE)),
              filter.at() == null
                  ? null
                  : Standings.within(club, filter.asCorrected(true), viewer.may(Right.ORGANISE)));
        });
  }

  @GET
  @Path("clubs/{id}/players")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  public String players(@RestPath UUID id) {
    return pages.show(
        () -> Templates.players(pages.club(ClubRow.get(id)), Choice.players(id, List.of())));
  }

  @GET
  @Path("players/{id}")
  @Allow(value = Right.READ, id = PlayerRow.class)
  public String player(@RestPath UUID id) {
    return pages.show(
        () -> {
          PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
          ClubRow club = ClubRow.get(player.clubId);
          followed.only(List.of(player.id));
          List<Choice> others =
              viewer.may(Right.ORGANISE)
                  ? Choice.players(club.clubId, List.of(player.id)).stream()
                      .filter(each -> !each.chosen())
                      .toList()
                  : List.of();
          return Templates.player(
              pages.below(club, Message.of("as-typed", player.label())).refreshing(),
              PlayerModel.of(player, club),
              seasons(club.clubId, "/players/" + player.id),
              others);
        });
  }

  private static List<Link> seasons(UUID club, String below) {
    return SeasonRow.newestFirst(club).stream()
        .map(
            season ->
                new Link(Message.of("as-typed", season.name), PagePath.league(season.id) + below))
        .toList();
  }

  /** A season's name stands alone only above the whole season's figures. */
  private static Message title(StandingsQuery query, StandingsFilter filter, ClubRow club) {
    Optional<CompetitionRow> competition = query.competition(club);
    if (competition.isPresent()) {
      return Link.to(competition.get()).label();
    }
    return query
        .season(club)
        .map(
            season ->
                season.firstDay.equals(filter.from()) && season.lastDay.equals(filter.to())
                    ? Message.of("as-typed", season.name)
                    : Message.of(
                        "span.part-of-season",
                        season.name,
                        String.valueOf(filter.from()),
                        String.valueOf(filter.to())))
        .orElse(Message.of("competition.standings"));
  }
}
