package org.faanbook.clubs.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.clubs.Seasons;
import org.faanbook.competition.LeagueRules;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.SeasonRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Seasons: a club's leagues, each with its dates and its way of ranking. */
@Path("/api/v1")
@Tag(name = "Seasons")
@Produces(MediaType.APPLICATION_JSON)
public class SeasonsApi {
  private final Seasons seasons;
  private final Writes writes;

  SeasonsApi(Seasons seasons, Writes writes) {
    this.seasons = seasons;
    this.writes = writes;
  }

  /** A season. It has the fields of its rules only once they have been set. */
  public record SeasonView(
      UUID id,
      String page,
      String name,
      LocalDate from,
      LocalDate to,
      @JsonUnwrapped @Nullable LeagueRules rules) {
    public static SeasonView of(SeasonRow row) {
      return row.rulesJson == null
          ? new SeasonView(
              row.id,
              PagePath.season(row.clubId, row.id),
              row.name,
              row.firstDay,
              row.lastDay,
              null)
          : new SeasonView(
              row.id, PagePath.league(row.id), row.name, row.firstDay, row.lastDay, row.rules());
    }
  }

  /** All of a club's seasons. */
  public record SeasonList(List<SeasonView> seasons) {}

  @POST
  @Path("/clubs/{id}/seasons")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Add a season")
  @APIResponseSchema(value = SeasonView.class, responseCode = "201")
  public Response createSeason(@RestPath UUID id, Seasons.NewSeason request) {
    return writes.once(
        request,
        author -> {
          UUID season = seasons.add(id, request, author);
          return Writes.Answer.created("seasons", season, SeasonView.of(SeasonRow.get(season)));
        });
  }

  @GET
  @Path("/clubs/{id}/seasons")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "List a club's seasons")
  public SeasonList seasons(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> new SeasonList(SeasonRow.newestFirst(id).stream().map(SeasonView::of).toList()));
  }

  @GET
  @Path("/seasons/{id}")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  @Operation(summary = "Read a season")
  public SeasonView season(@RestPath UUID id) {
    return ReadTransaction.read(() -> SeasonView.of(SeasonRow.get(id)));
  }

  @POST
  @Path("/seasons/{id}/amend")
  @Allow(value = Right.ORGANISE, id = SeasonRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Change a season's name, dates or rules. No result changes.")
  @APIResponseSchema(value = SeasonView.class, responseCode = "200")
  public Response amendSeason(@RestPath UUID id, Seasons.SeasonChange request) {
    return writes.once(
        request,
        author -> {
          seasons.amend(id, request, author);
          return Writes.Answer.ok(SeasonView.of(SeasonRow.get(id)));
        });
  }

  @POST
  @Path("/clubs/{id}/seasons/{season}/remove")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Remove a season. No result changes.")
  @APIResponseSchema(value = SeasonList.class, responseCode = "200")
  public Response removeSeason(@RestPath UUID id, @RestPath UUID season) {
    return writes.once(
        "",
        author -> {
          seasons.remove(id, season, author);
          return Writes.Answer.ok(
              new SeasonList(SeasonRow.newestFirst(id).stream().map(SeasonView::of).toList()));
        });
  }
}
