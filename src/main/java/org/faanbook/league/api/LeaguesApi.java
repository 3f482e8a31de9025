package org.faanbook.league.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.Form;
import org.faanbook.league.League;
import org.faanbook.league.LeagueGrid;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Points;
import org.faanbook.spreadsheet.Downloads;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A season's league table. */
@Path("/api/v1")
@Tag(name = "Seasons")
@Produces(MediaType.APPLICATION_JSON)
public class LeaguesApi {
  private final Downloads downloads;
  private final Viewer viewer;

  LeaguesApi(Downloads downloads, Viewer viewer) {
    this.downloads = downloads;
    this.viewer = viewer;
  }

  /** A league table, best first. */
  public record LeagueView(List<LeagueRowView> rows) {}

  /**
   * One player. The counts cover all that they played in the season, also where only their best
   * make the score.
   */
  public record LeagueRowView(
      @JsonInclude @Schema(description = "Null until they have played enough.")
          @Nullable Integer rank,
      UUID player,
      String name,
      @Schema(description = "Rounded. The ranking uses the exact score.") Points score,
      int competitions,
      @JsonUnwrapped Form form) {}

  @GET
  @Path("/seasons/{id}/standings")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  @Operation(summary = "Read a season's league table, ranked by its own rules")
  public LeagueView leagueStandings(@RestPath UUID id) {
    League league = ReadTransaction.read(() -> league(id));
    return new LeagueView(
        league.table().lines().stream()
            .map(
                line ->
                    new LeagueRowView(
                        line.rank(),
                        line.player(),
                        league.names().plain(line.player()),
                        line.score().rounded(),
                        line.competitions(),
                        line.form()))
            .toList());
  }

  @GET
  @Path("/seasons/{id}/standings.csv")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download a season's league table as CSV")
  public Response leagueCsv(@RestPath UUID id) {
    return downloads.csv(() -> LeagueGrid.of(league(id)));
  }

  @GET
  @Path("/seasons/{id}/standings.xlsx")
  @Allow(value = Right.READ, id = SeasonRow.class, whileHidden = true)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download a season's league table as a workbook")
  public Response leagueXlsx(@RestPath UUID id) {
    return downloads.xlsx(() -> LeagueGrid.of(league(id)));
  }

  private League league(UUID season) {
    return League.of(SeasonRow.get(season), viewer.may(Right.ORGANISE));
  }
}
