package org.faanbook.signups;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Reason;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.json.RequiredFields;
import org.faanbook.play.api.CompetitionsApi;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Saying who is coming, and skipping a week. */
@Path("/api/v1")
@Tag(name = "Sign-ups")
@Produces(MediaType.APPLICATION_JSON)
public class SignUpsApi {
  private final SignUps signUps;
  private final WeeklyNights weekly;
  private final Viewer viewer;
  private final Writes writes;

  SignUpsApi(SignUps signUps, WeeklyNights weekly, Viewer viewer, Writes writes) {
    this.signUps = signUps;
    this.weekly = weekly;
    this.viewer = viewer;
    this.writes = writes;
  }

  /**
   * A yes or a no.
   *
   * @param player whom an organiser answers for
   */
  public record SignUpRequest(Boolean coming, @Nullable UUID player) {}

  /**
   * Whom to admit.
   *
   * @param players by default, everybody who has a place
   */
  public record AdmissionRequest(@Nullable List<UUID> players) {}

  /** Where one player stands. */
  public record SignUpView(
      UUID player,
      String name,
      SignUpStatus status,
      @Schema(description = "Their place on the waiting list, from 1.") @Nullable Integer position,
      @Schema(description = "True once they are marked as present or entered.")
          @Nullable Boolean admitted) {
    static SignUpView of(SignUpList.Line line, String name) {
      return new SignUpView(
          line.player(),
          name,
          line.status(),
          line.status() == SignUpStatus.WAITING ? line.number() : null,
          line.admitted() ? true : null);
    }
  }

  /**
   * Those who are coming, then those who wait, then those who said no, each in order of answering.
   */
  public record SignUpsView(List<SignUpView> rows) {
    static SignUpsView of(CompetitionRow competition) {
      Names names = Names.in(ClubRow.get(competition.clubId));
      return new SignUpsView(
          SignUpList.of(competition).lines().stream()
              .map(line -> SignUpView.of(line, names.plain(line.player())))
              .toList());
    }
  }

  @POST
  @Path("/competitions/{id}/sign-ups")
  @Allow(value = Right.MEMBER, id = CompetitionRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Say whether a player is coming",
      description =
          "A member answers for themselves, and an organiser for any player. A no from somebody who was admitted also takes them off the list of entrants, and reverses their fee.")
  @APIResponseSchema(value = SignUpView.class, responseCode = "200")
  public Response signUp(@RestPath UUID id, SignUpRequest request) {
    UUID player = subjectOf(request);
    boolean byOrganiser = viewer.may(Right.ORGANISE);
    return writes.once(
        request,
        author -> {
          if (byOrganiser) {
            signUps.answerFor(id, player, request.coming(), author);
          } else {
            signUps.answer(id, player, request.coming(), author);
          }
          PlayerRow account = PlayerRow.get(PlayerRow.accountOf(player));
          return Writes.Answer.ok(
              SignUpView.of(
                  SignUpList.of(CompetitionRow.get(id)).lineOf(account.id).orElseThrow(),
                  account.name));
        });
  }

  @GET
  @Path("/competitions/{id}/sign-ups")
  @Allow(value = Right.MEMBER, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "List who is coming, who waits and who said no")
  public SignUpsView signUps(@RestPath UUID id) {
    return ReadTransaction.read(() -> SignUpsView.of(CompetitionRow.get(id)));
  }

  @POST
  @Path("/competitions/{id}/sign-ups/admit")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Turn sign-ups into who came, or into entrants",
      description =
          "At a night they are marked as present. In a tournament they are entered, not yet checked in, and each is charged the entry fee once.")
  @APIResponseSchema(value = SignUpsView.class, responseCode = "200")
  public Response admitSignUps(@RestPath UUID id, AdmissionRequest request) {
    return writes.once(
        request,
        author -> {
          signUps.admit(id, request.players(), author);
          return Writes.Answer.ok(SignUpsView.of(CompetitionRow.get(id)));
        });
  }

  @POST
  @Path("/competitions/{id}/skip")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Call off one week of a weekly night",
      description = "The night is voided, and the series goes on. The answer is the next night.")
  @APIResponseSchema(value = CompetitionsApi.CompetitionView.class, responseCode = "200")
  public Response skipWeek(@RestPath UUID id, Reason request) {
    return writes.once(
        request,
        author ->
            Writes.Answer.ok(
                CompetitionsApi.CompetitionView.of(
                    CompetitionRow.get(weekly.skip(id, request.reason(), author)), viewer)));
  }

  private UUID subjectOf(SignUpRequest request) {
    UUID named = request.player();
    if (named == null) {
      return viewer.member().orElseThrow(() -> RequiredFields.missing("player"));
    }
    if (!viewer.may(Right.ORGANISE) && !viewer.member().equals(Optional.of(named))) {
      throw Fault.FORBIDDEN.at("player", "signup.only-yourself");
    }
    return named;
  }
}
