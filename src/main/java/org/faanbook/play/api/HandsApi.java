package org.faanbook.play.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.game.Amendment;
import org.faanbook.game.Expected;
import org.faanbook.game.SeatSwap;
import org.faanbook.play.Games;
import org.faanbook.projection.CorrectionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.RevisionRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Hands and their corrections. */
@Path("/api/v1")
@Tag(name = "Hands")
@Produces(MediaType.APPLICATION_JSON)
public class HandsApi {
  private final Games games;

  private final Writes writes;

  HandsApi(Games games, Writes writes) {
    this.games = games;

    this.writes = writes;
  }

  /** Two players who sat in each other's seats, from some hand on. */
  public record SeatSwapRequest(
      String reason,
      UUID first,
      UUID second,
      @Nullable Integer fromHand,
      SeatSwap.@Nullable LoggedBy loggedBy,
      @Nullable Integer version,
      @Nullable String basis) {}

  /** Every correction that touched a hand, newest first. */
  public record RevisionList(List<RevisionView> corrections) {}

  /** A correction, and the hand as it was before; an inserted hand has no before. */
  public record RevisionView(@JsonUnwrapped CorrectionView correction, @Nullable PlayView before) {
    static RevisionView of(RevisionRow row) {
      return new RevisionView(
          CorrectionView.of(CorrectionRow.get(row.correctionId), null),
          row.before().map(PlayView::of).orElse(null));
    }
  }

  @POST
  @Path("/games/{id}/hands")
  @Allow(value = Right.SCORE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Log a hand",
      description =
          "Send number and version, and a hand that another phone logged first is 409 stale-game.")
  @APIResponseSchema(value = HandView.class, responseCode = "201")
  public Response createHand(@RestPath UUID id, HandRequest request) {
    return writes.once(
        request,
        author -> {
          HandRow hand =
              HandRow.get(
                  games.record(
                      id, HandEntries.toRecord(id, request, author), request.expected(), author));
          return Writes.Answer.created(
              "hands", hand.id, HandView.of(hand, hand.played(), GameRow.get(id).version));
        });
  }

  @GET
  @Path("/games/{id}/hands/{number}")
  @Allow(value = Right.READ, id = GameRow.class)
  @Operation(summary = "Read the hand that now has this number")
  public HandView numberedHand(@RestPath UUID id, @RestPath int number) {
    return ReadTransaction.read(
        () -> HandView.of(HandRow.numbered(id, number).orElseThrow(NotFound::error)));
  }

  @GET
  @Path("/hands/{id}")
  @Allow(value = Right.READ, id = HandRow.class)
  @Operation(summary = "Read a hand, even a voided one")
  public HandView hand(@RestPath UUID id) {
    return ReadTransaction.read(() -> HandView.of(HandRow.get(id)));
  }

  @POST
  @Path("/games/{id}/hands/{number}/corrections")
  @Allow(value = Right.SCORE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Replace, void or restore a hand, or insert one before it",
      description =
          "A correction that changes whether the deal passed, and has later hands, is 409"
              + " changes-later-hands until laterHands says keep or replay. With preview=true the answer is 200, shows who would gain and lose, and records nothing.")
  @APIResponseSchema(value = CorrectionView.class, responseCode = "201")
  public Response createCorrection(
      @RestPath UUID id,
      @RestPath int number,
      @RestQuery @Nullable String preview,
      CorrectionRequest request) {
    if (Writes.isPreview(preview)) {
      return PreviewView.answer(
          () -> games.preview(id, request.correction(id, number), request.expected()));
    }
    return writes.once(
        request,
        author -> {
          Amendment correction =
              games.requireBasis(
                  id,
                  () -> request.correction(id, number),
                  request.expected(),
                  request.basis(),
                  author);
          return corrected(
              games.correct(
                  id,
                  HandEntries.toRecord(id, correction, request, author),
                  request.reason(),
                  request.expected(),
                  author));
        });
  }

  @POST
  @Path("/games/{id}/seat-swaps")
  @Allow(value = Right.SCORE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Correct two players who sat in each other's seats",
      description =
          "loggedBy says what the record got right: seat (the default: results change hands) or name (results stay; winds and prices are worked out again). Takes preview=true.")
  @APIResponseSchema(value = CorrectionView.class, responseCode = "201")
  public Response swapSeats(
      @RestPath UUID id, @RestQuery @Nullable String preview, SeatSwapRequest request) {
    SeatSwap swap =
        new SeatSwap(
            request.first(),
            request.second(),
            requireNonNullElse(request.fromHand(), 1),
            requireNonNullElse(request.loggedBy(), SeatSwap.LoggedBy.SEAT));
    List<Expected> expected = List.of(new Expected(null, request.version()));
    if (Writes.isPreview(preview)) {
      return PreviewView.answer(() -> games.preview(id, swap, expected));
    }
    return writes.once(
        request,
        author -> {
          games.requireBasis(id, () -> swap, expected, request.basis(), author);
          return corrected(games.correct(id, swap, request.reason(), expected, author));
        });
  }

  @GET
  @Path("/hands/{id}/corrections")
  @Allow(value = Right.READ, id = HandRow.class)
  @Operation(summary = "List a hand's corrections, each with what it replaced")
  public RevisionList corrections(@RestPath UUID id) {
    return ReadTransaction.read(
        () ->
            new RevisionList(RevisionRow.newestFirst(id).stream().map(RevisionView::of).toList()));
  }

  @GET
  @Path("/corrections/{id}")
  @Allow(value = Right.READ, id = CorrectionRow.class)
  @Operation(summary = "Read a correction")
  public CorrectionView correction(@RestPath UUID id) {
    return ReadTransaction.read(() -> CorrectionView.of(CorrectionRow.get(id), null));
  }

  private static Writes.Answer corrected(UUID id) {
    CorrectionRow correction = CorrectionRow.get(id);
    return Writes.Answer.created(
        "corrections", id, CorrectionView.of(correction, GameRow.get(correction.gameId).version));
  }
}
