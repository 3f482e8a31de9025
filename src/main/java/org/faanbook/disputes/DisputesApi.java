package org.faanbook.disputes;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Writes;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.HandRow;
import org.faanbook.text.Fault;
import org.faanbook.tournament.Appeal;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Hands that members question. */
@Path("/api/v1")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
public class DisputesApi {
  private final Disputes disputes;
  private final Writes writes;
  private final Viewer viewer;

  DisputesApi(Disputes disputes, Writes writes, Viewer viewer) {
    this.disputes = disputes;
    this.writes = writes;
    this.viewer = viewer;
  }

  /** A dispute, and what became of it. */
  public record DisputeView(
      UUID id,
      UUID hand,
      UUID player,
      String reason,
      Appeal.AppealOutcome outcome,
      @Nullable String ruling,
      @Schema(description = "Whether its tournament has an appeal with the same id.")
          boolean appeal,
      Instant openedAt) {
    static DisputeView of(DisputeRow row) {
      return new DisputeView(
          row.id,
          row.handId,
          row.playerId,
          KeptText.read(row.reasonText),
          row.outcome,
          row.rulingText == null ? null : KeptText.read(row.rulingText),
          row.appeal,
          row.openedAt);
    }
  }

  /** A page of disputes. */
  public record DisputeList(List<DisputeView> disputes, @Nullable Integer nextPage) {}

  @POST
  @Path("/hands/{id}/disputes")
  @Allow(value = Right.MEMBER, id = HandRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Question a hand",
      description =
          "Only a member who sat at it may. It moves no points, and leaves the game's version alone.")
  @APIResponseSchema(value = DisputeView.class, responseCode = "201")
  public Response createDispute(@RestPath UUID id, Disputes.NewDispute request) {
    return writes.once(
        request,
        author -> {
          UUID member =
              viewer.member().orElseThrow(() -> Fault.FORBIDDEN.because("dispute.not-seated"));
          UUID dispute = disputes.open(id, member, request, author);
          return Writes.Answer.created(
              "disputes", dispute, DisputeView.of(DisputeRow.get(dispute)));
        });
  }

  @GET
  @Path("/clubs/{id}/disputes")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's disputes: the open ones first, then the newest")
  public DisputeList disputes(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<DisputeView> found =
        ReadTransaction.read(
            () -> Paged.of(DisputeRow.ofClub(id), page, Paged.DEFAULT_SIZE).map(DisputeView::of));
    return new DisputeList(found.items(), found.next());
  }

  @GET
  @Path("/disputes/{id}")
  @Allow(value = Right.ORGANISE, id = DisputeRow.class)
  @Operation(summary = "Read a dispute")
  public DisputeView dispute(@RestPath UUID id) {
    return ReadTransaction.read(() -> DisputeView.of(DisputeRow.get(id)));
  }

  @POST
  @Path("/disputes/{id}/decide")
  @Allow(value = Right.ORGANISE, id = DisputeRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Uphold or dismiss a dispute",
      description = "The hand itself is put right by a correction.")
  @APIResponseSchema(value = DisputeView.class, responseCode = "200")
  public Response decideDispute(@RestPath UUID id, Disputes.DisputeDecision request) {
    return writes.once(
        request,
        author -> {
          disputes.decide(id, request, author);
          return Writes.Answer.ok(DisputeView.of(DisputeRow.get(id)));
        });
  }
}
