package org.faanbook.director.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Reason;
import org.faanbook.api.Writes;
import org.faanbook.app.Basis;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.director.TournamentGrids;
import org.faanbook.director.Tournaments;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.spreadsheet.Downloads;
import org.faanbook.tournament.Format;
import org.faanbook.tournament.LooseEnds;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Seal;
import org.faanbook.tournament.Tournament;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as a whole: its format, hiding its results, finishing it, and its result as a file.
 */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class TournamentsApi {
  private final Tournaments tournaments;
  private final Downloads downloads;
  private final Writes writes;

  TournamentsApi(Tournaments tournaments, Downloads downloads, Writes writes) {
    this.tournaments = tournaments;
    this.downloads = downloads;
    this.writes = writes;
  }

  /** Where a tournament stands. */
  public record TournamentView(
      UUID id,
      String page,
      Format format,
      int rounds,
      boolean provisional,
      @Nullable Integer hiddenFromRound,
      @Schema(description = "Present once it is finished.") @Nullable Seal seal,
      @Schema(description = "Those whose lots have been drawn, best first.") List<UUID> lots,
      @Schema(description = "What is still open. It does not forbid finishing.")
          LooseEnds looseEnds,
      @Schema(description = "Stands for the loose ends. Finishing takes it.") String basis) {
    static TournamentView of(UUID id) {
      CompetitionRow row = CompetitionRow.get(id);
      Proceedings now = LoadedTournament.of(id).proceedings();
      Tournament tournament = now.tournament();
      LooseEnds looseEnds = LooseEnds.of(now);
      return new TournamentView(
          id,
          PagePath.competition(id),
          tournament.format(),
          tournament.rounds().size(),
          tournament.provisional(),
          row.hiddenFromRound,
          row.seal(),
          tournament.lots(),
          looseEnds,
          Basis.of(looseEnds));
    }
  }

  /** The first round whose games are hidden too; by default the latest. */
  public record Hiding(@Nullable Integer fromRound) {}

  @GET
  @Path("/competitions/{id}/tournament")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "Read a tournament's format, and whether it is hidden or finished")
  public TournamentView tournament(@RestPath UUID id) {
    return ReadTransaction.read(() -> TournamentView.of(id));
  }

  @POST
  @Path("/competitions/{id}/format")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Change how a tournament is ranked and timed")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response changeFormat(@RestPath UUID id, Format.FormatChange request) {
    return change(id, request, author -> tournaments.setFormat(id, request, author));
  }

  @POST
  @Path("/competitions/{id}/lots")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(summary = "Draw the lots that end the tie-breaks, once")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response drawLots(@RestPath UUID id) {
    return change(id, "", author -> tournaments.drawLots(id, author));
  }

  @POST
  @Path("/competitions/{id}/hide")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Hide the results from all but organisers",
      description =
          "Whatever would give them away answers 403 results-hidden. A table's scorer link still opens its own game.")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response hideResults(@RestPath UUID id, Hiding request) {
    return change(id, request, author -> tournaments.hide(id, request.fromRound(), author));
  }

  @POST
  @Path("/competitions/{id}/reveal")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(summary = "Show the results again")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response revealResults(@RestPath UUID id) {
    return change(id, "", author -> tournaments.reveal(id, author));
  }

  @POST
  @Path("/competitions/{id}/finish")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(
      summary = "Freeze the result, and seal it with the log's fingerprint",
      description =
          "With the tournament's basis, it is 409 stale-preview if the loose ends have changed.")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response finishTournament(@RestPath UUID id, @RestQuery @Nullable String basis) {
    return change(id, "", author -> tournaments.finish(id, basis, author));
  }

  @POST
  @Path("/competitions/{id}/reopen")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Reopen a finished tournament")
  @APIResponseSchema(value = TournamentView.class, responseCode = "200")
  public Response reopenTournament(@RestPath UUID id, Reason request) {
    return change(id, request, author -> tournaments.reopen(id, request.reason(), author));
  }

  @GET
  @Path("/competitions/{id}/results.csv")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download the results, round by round, as CSV")
  public Response resultsCsv(@RestPath UUID id) {
    return downloads.csv(() -> TournamentGrids.results(LoadedTournament.of(id)));
  }

  @GET
  @Path("/competitions/{id}/results.xlsx")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download the results, with the teams', as a workbook")
  public Response resultsXlsx(@RestPath UUID id) {
    return downloads.xlsx(() -> TournamentGrids.results(LoadedTournament.of(id)));
  }

  private Response change(UUID id, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(TournamentView.of(id));
        });
  }
}
