package org.faanbook.play.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.GameEnd;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Reason;
import org.faanbook.api.RequestReader;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.Author;
import org.faanbook.play.Amendments;
import org.faanbook.play.NewTerms;
import org.faanbook.play.SeatCheck;
import org.faanbook.play.api.CompetitionsApi.CompetitionView;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Correcting a whole competition or a whole game. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class AmendingApi {
  /** Every hand of a large tournament may have to be scored and posted again. */
  private static final Duration TIMEOUT = Duration.ofMinutes(10);

  private final Amendments amendments;
  private final Viewer viewer;
  private final Writes writes;

  AmendingApi(Amendments amendments, Viewer viewer, Writes writes) {
    this.amendments = amendments;
    this.viewer = viewer;
    this.writes = writes;
  }

  /** Why something is being restored. The whole body may be left out. */
  public record RestoreRequest(@Nullable String reason) {
    static RestoreRequest read(InputStream body) throws IOException {
      byte[] json = body.readNBytes(RequestReader.MAX_BYTES + 1);
      return json.length == 0
          ? new RestoreRequest(null)
          : RequestReader.read(json, RestoreRequest.class);
    }
  }

  @POST
  @Path("/competitions/{id}/amend")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Tag(name = "Competitions")
  @Operation(
      summary = "Amend a competition's name, date, stake, rules or announcement",
      description =
          "New rules score and price its hands again. If one would be illegal, the answer is 422, names it, and nothing changes. Dealers, totals from paper and imported amounts stay as recorded. With preview=true nothing is recorded, and the answer is an AmendmentPreviewView.")
  @APIResponse(
      responseCode = "200",
      description = "The competition, or the preview",
      content =
          @Content(schema = @Schema(oneOf = {CompetitionView.class, AmendmentPreviewView.class})))
  public Response amendCompetition(
      @RestPath UUID id, @RestQuery @Nullable String preview, NewTerms request) {
    if (Writes.isPreview(preview)) {
      return Response.ok(ReadTransaction.read(() -> preview(id, request))).build();
    }
    return changeCompetition(id, request, author -> amendments.amend(id, request, author));
  }

  @POST
  @Path("/competitions/{id}/void")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Tag(name = "Competitions")
  @Operation(
      summary = "Void a competition",
      description =
          "It leaves every standing, count and balance, and stays readable. Its writes are 409 voided. Payments, fees and expenses stay.")
  @APIResponseSchema(value = CompetitionView.class, responseCode = "200")
  public Response voidCompetition(@RestPath UUID id, Reason request) {
    return changeCompetition(
        id, request, author -> amendments.voidCompetition(id, request.reason(), author));
  }

  @POST
  @Path("/competitions/{id}/restore")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Tag(name = "Competitions")
  @Operation(
      summary = "Restore a voided competition",
      description = "Games that were voided one by one stay void.")
  @RequestBody(
      required = false,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RestoreRequest.class)))
  @APIResponseSchema(value = CompetitionView.class, responseCode = "200")
  public Response restoreCompetition(@RestPath UUID id, InputStream body) throws IOException {
    RestoreRequest request = RestoreRequest.read(body);
    return changeCompetition(
        id, request, author -> amendments.restoreCompetition(id, request.reason(), author));
  }

  @POST
  @Path("/games/{id}/void")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Tag(name = "Games")
  @Operation(
      summary = "Void a whole game",
      description =
          "It leaves every standing, count and balance, and stays readable. Its writes are 409 voided. A tournament's penalties stay.")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response voidGame(@RestPath UUID id, Reason request) {
    return writes.once(
        request,
        author -> {
          GameEnd.requireMayCorrect(GameRow.get(id), author);
          amendments.voidGame(id, request.reason(), author);
          return Writes.Answer.ok(GameView.of(GameRow.get(id)));
        });
  }

  @POST
  @Path("/games/{id}/restore")
  @Allow(value = Right.ORGANISE, id = GameRow.class)
  @Tag(name = "Games")
  @Operation(
      summary = "Restore a voided game",
      description = "If the rules were amended meanwhile, its hands are scored and priced again.")
  @RequestBody(
      required = false,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RestoreRequest.class)))
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response restoreGame(@RestPath UUID id, @BeanParam SeatCheck seats, InputStream body)
      throws IOException {
    RestoreRequest request = RestoreRequest.read(body);
    return writes.once(
        request,
        author -> {
          amendments.restoreGame(id, request.reason(), author);
          seats.checkTable(id);
          return Writes.Answer.ok(GameView.of(GameRow.get(id)));
        });
  }

  private static AmendmentPreviewView preview(UUID id, NewTerms request) {
    // The preview does not show the announcement, but must refuse what the amendment would.
    request.announcementOf(CompetitionRow.get(id));
    return AmendmentPreviewView.of(id, request);
  }

  private Response changeCompetition(UUID id, Object request, Consumer<Author> change) {
    return writes.onceWithin(
        TIMEOUT,
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(CompetitionView.of(CompetitionRow.get(id), viewer));
        });
  }
}
