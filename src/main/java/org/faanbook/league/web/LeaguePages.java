package org.faanbook.league.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.league.League;
import org.faanbook.league.table.LeagueTable;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.Link;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A season's table, a player's part in it, its rules, and the champions of past seasons. */
@Path("/")
@Produces(PageRenderer.HTML)
public class LeaguePages {
  private static final int SEASONS_PER_PAGE = 12;

  private final PageRenderer pages;
  private final Viewer viewer;

  LeaguePages(PageRenderer pages, Viewer viewer) {
    this.pages = pages;
    this.viewer = viewer;
  }

  /** A season that is over, and those who came first to third in it. */
  public record Honour(
      UUID season, String name, LocalDate from, LocalDate to, List<Medal> medals) {}

  /** One of the first three. */
  public record Medal(int rank, String name, Points score) {}

  @CheckedTemplate(basePath = "league")
  static class Templates {
    static native TemplateInstance season(Frame frame, LeagueModel league);

    static native TemplateInstance player(Frame frame, SeasonPlayerModel own);

    static native TemplateInstance edit(Frame frame, SeasonFormModel form);

    static native TemplateInstance honours(Frame frame, Paged<Honour> honours);
  }

  @GET
  @Path("seasons/{id}")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  @Shared
  public String season(@RestPath UUID id, @RestQuery @DefaultValue("") String sort) {
    return pages.show(
        () -> {
          SeasonRow season = SeasonRow.get(id);
          return Templates.season(
              pages.below(ClubRow.get(season.clubId), link(season).label()).refreshing(),
              LeagueModel.of(league(season), sort));
        });
  }

  @GET
  @Path("seasons/{id}/players/{player}")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  public String player(@RestPath UUID id, @RestPath UUID player) {
    return pages.show(
        () -> {
          SeasonRow season = SeasonRow.get(id);
          PlayerRow row = PlayerRow.get(PlayerRow.accountOf(player));
          if (!row.clubId.equals(season.clubId)) {
            throw NotFound.error();
          }
          League league = league(season);
          return Templates.player(
              pages.below(
                  ClubRow.get(season.clubId),
                  Message.of("as-typed", league.names().of(row.id)),
                  link(season)),
              SeasonPlayerModel.of(league, row.id));
        });
  }

  @GET
  @Path("seasons/{id}/edit")
  @Allow(value = Right.ORGANISE, id = SeasonRow.class)
  public String edit(@RestPath UUID id) {
    return pages.show(
        () -> {
          SeasonRow season = SeasonRow.get(id);
          return Templates.edit(
              pages.below(ClubRow.get(season.clubId), Message.of("league.edit"), link(season)),
              SeasonFormModel.of(season));
        });
  }

  @GET
  @Path("clubs/{id}/honours")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Shared
  public String honours(@RestPath UUID id, @RestQuery @Nullable String page) {
    return pages.show(
        () -> {
          ClubRow club = ClubRow.get(id);
          LocalDate today = LocalDate.now(club.timeZone);
          List<SeasonRow> past =
              SeasonRow.newestFirst(id).stream()
                  .filter(season -> season.lastDay.isBefore(today))
                  .toList();
          return Templates.honours(
              pages.below(club, Message.of("league.honours")),
              Paged.of(past, page, SEASONS_PER_PAGE).map(this::honour));
        });
  }

  private Honour honour(SeasonRow season) {
    League league = league(season);
    List<Medal> medals = new ArrayList<>();
    for (LeagueTable.Line line : league.table().lines()) {
      Integer rank = line.rank();
      if (rank != null && rank <= 3) {
        medals.add(new Medal(rank, league.names().of(line.player()), line.score().rounded()));
      }
    }
    return new Honour(season.id, season.name, season.firstDay, season.lastDay, medals);
  }

  private League league(SeasonRow season) {
    return League.of(season, viewer.may(Right.ORGANISE));
  }

  private static Link link(SeasonRow season) {
    return new Link(Message.of("as-typed", season.name), PagePath.league(season.id));
  }
}
