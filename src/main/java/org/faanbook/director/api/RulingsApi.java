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
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Reason;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.director.Rulings;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.TournamentRow;
import org.faanbook.rules.Points;
import org.faanbook.tournament.Appeal;
import org.faanbook.tournament.Penalty;
import org.faanbook.tournament.Tournament;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Penalties and appeals. */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class RulingsApi {
  private final Rulings rulings;
  private final Writes writes;

  RulingsApi(Rulings rulings, Writes writes) {
    this.rulings = rulings;
    this.writes = writes;
  }

  /** A penalty. One that was cancelled stays, and counts for nothing. */
  public record PenaltyView(
      UUID id,
      String page,
      UUID player,
      int round,
      Points points,
      Points tablePoints,
      Penalty.PenaltyReceiver to,
      String reason,
      boolean cancelled,
      @Nullable String cancelReason) {
    public static PenaltyView of(Penalty penalty, CompetitionRow competition) {
      UUID cancelled = penalty.cancelledText();
      boolean toTable =
          penalty.transfers().stream().anyMatch(each -> !each.to().equals(competition.clubId));
      return new PenaltyView(
          penalty.id(),
          pageOf(competition),
          penalty.player(),
          penalty.round(),
          penalty.points(),
          penalty.tablePoints(),
          toTable ? Penalty.PenaltyReceiver.TABLE : Penalty.PenaltyReceiver.NOBODY,
          KeptText.read(penalty.reasonText()),
          cancelled != null,
          cancelled == null ? null : KeptText.read(cancelled));
    }
  }

  /** An appeal against a hand, a game or a penalty. */
  public record AppealView(
      UUID id,
      String page,
      Appeal.AppealSubject against,
      UUID entry,
      String reason,
      Appeal.AppealOutcome outcome,
      @Nullable String ruling) {
    public static AppealView of(Appeal appeal, CompetitionRow competition) {
      UUID ruling = appeal.rulingText();
      return new AppealView(
          appeal.id(),
          pageOf(competition),
          appeal.against(),
          appeal.entry(),
          KeptText.read(appeal.reasonText()),
          appeal.outcome(),
          ruling == null ? null : KeptText.read(ruling));
    }
  }

  /** All of a tournament's penalties and appeals, oldest first. */
  public record RulingList(List<PenaltyView> penalties, List<AppealView> appeals) {}

  @POST
  @Path("/competitions/{id}/penalties")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Give a penalty",
      description = "The other three at the table share its points, or nobody gets them.")
  @APIResponseSchema(value = PenaltyView.class, responseCode = "201")
  public Response createPenalty(@RestPath UUID id, Rulings.NewPenalty request) {
    return writes.once(
        request,
        author -> {
          UUID penalty = rulings.penalise(id, request, author);
          return Writes.Answer.created(
              "competitions/" + id + "/penalties", penalty, penaltyOf(id, penalty));
        });
  }

  @GET
  @Path("/competitions/{id}/penalties/{penalty}")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Operation(summary = "Read a penalty")
  public PenaltyView penalty(@RestPath UUID id, @RestPath UUID penalty) {
    return ReadTransaction.read(() -> penaltyOf(id, penalty));
  }

  @POST
  @Path("/competitions/{id}/penalties/{penalty}/cancel")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Cancel a penalty")
  @APIResponseSchema(value = PenaltyView.class, responseCode = "200")
  public Response cancelPenalty(@RestPath UUID id, @RestPath UUID penalty, Reason request) {
    return writes.once(
        request,
        author -> {
          rulings.cancel(id, penalty, request.reason(), author);
          return Writes.Answer.ok(penaltyOf(id, penalty));
        });
  }

  @POST
  @Path("/competitions/{id}/appeals")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Record an appeal against a hand, a game or a penalty",
      description = "The standings are provisional until it is decided. Nothing waits for it.")
  @APIResponseSchema(value = AppealView.class, responseCode = "201")
  public Response createAppeal(@RestPath UUID id, Rulings.NewAppeal request) {
    return writes.once(
        request,
        author -> {
          UUID appeal = rulings.appeal(id, request, author);
          return Writes.Answer.created(
              "competitions/" + id + "/appeals", appeal, appealOf(id, appeal));
        });
  }

  @GET
  @Path("/competitions/{id}/appeals/{appeal}")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Operation(summary = "Read an appeal")
  public AppealView appeal(@RestPath UUID id, @RestPath UUID appeal) {
    return ReadTransaction.read(() -> appealOf(id, appeal));
  }

  @POST
  @Path("/competitions/{id}/appeals/{appeal}/decide")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Uphold or dismiss an appeal",
      description =
          "Upholding one against a penalty cancels the penalty. A hand or a game is put right by a correction.")
  @APIResponseSchema(value = AppealView.class, responseCode = "200")
  public Response decideAppeal(
      @RestPath UUID id, @RestPath UUID appeal, Rulings.AppealDecision request) {
    return writes.once(
        request,
        author -> {
          rulings.decide(id, appeal, request, author);
          return Writes.Answer.ok(appealOf(id, appeal));
        });
  }

  @GET
  @Path("/competitions/{id}/rulings")
  @Allow(value = Right.READ, id = CompetitionRow.class)
  @Operation(summary = "List the penalties and appeals")
  public RulingList rulings(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> {
          CompetitionRow competition = CompetitionRow.get(id);
          Tournament tournament = TournamentRow.read(competition);
          return new RulingList(
              tournament.penalties().stream()
                  .map(each -> PenaltyView.of(each, competition))
                  .toList(),
              tournament.appeals().stream().map(each -> AppealView.of(each, competition)).toList());
        });
  }

  private static PenaltyView penaltyOf(UUID id, UUID penalty) {
    CompetitionRow competition = CompetitionRow.get(id);
    return PenaltyView.of(TournamentRow.read(competition).penalty(penalty), competition);
  }

  private static AppealView appealOf(UUID id, UUID appeal) {
    CompetitionRow competition = CompetitionRow.get(id);
    return AppealView.of(TournamentRow.read(competition).appeal(appeal), competition);
  }

  private static String pageOf(CompetitionRow competition) {
    return PagePath.competition(competition.id) + "/rulings";
  }
}
