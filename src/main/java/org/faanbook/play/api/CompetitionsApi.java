package org.faanbook.play.api;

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
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.ledger.Stake;
import org.faanbook.play.Competitions;
import org.faanbook.play.NewAnnouncement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.RuleOptions;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Club nights and tournaments. */
@Path("/api/v1")
@Tag(name = "Competitions")
@Produces(MediaType.APPLICATION_JSON)
public class CompetitionsApi {
  private final Competitions competitions;

  private final Viewer viewer;
  private final Writes writes;

  CompetitionsApi(Competitions competitions, Viewer viewer, Writes writes) {

    this.competitions = competitions;
    this.viewer = viewer;
    this.writes = writes;
  }

  /** A competition. */
  public record CompetitionView(
      UUID id,
      String page,
      UUID club,
      String name,
      CompetitionKind kind,
      LocalDate date,
      @Schema(description = "Shown only to those who run the club.") @Nullable Stake stake,
      @Nullable Integer plannedRounds,
      RuleOptions rules,
      @Schema(description = "True while it is void, and otherwise absent.")
          @Nullable Boolean voided,
      @Nullable String voidReason,
      @Nullable String startsAt,
      @Nullable String venue,
      @Nullable String notes,
      @Nullable Integer places,
      @Nullable Boolean signUp,
      @Nullable String entryFee,
      @Nullable Boolean weekly,
      @Schema(description = "The night that follows a weekly one, once it has been created.")
          @Nullable UUID nextNight) {
    public static CompetitionView of(CompetitionRow row, Viewer viewer) {
      NewAnnouncement announced = NewAnnouncement.of(row);
      return new CompetitionView(
          row.id,
          PagePath.competition(row.id),
          row.clubId,
          row.name,
          row.kind,
          row.date,
          viewer.may(Right.ORGANISE) ? row.stake() : null,
          row.plannedRounds,
          RuleOptions.describing(row.rules()),
          row.voided() ? true : null,
          row.voidReason().orElse(null),
          announced.startsAt(),
          announced.venue(),
          announced.notes(),
          announced.places(),
          announced.signUp(),
          announced.entryFee(),
          announced.weekly(),
          row.nextNight);
    }
  }

  /** A page of competitions. */
  public record CompetitionList(List<CompetitionView> competitions, @Nullable Integer nextPage) {}

  @POST
  @Path("/clubs/{id}/competitions")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Create a club night or a tournament",
      description =
          "The stake is what one point adds to a balance: by default 1 for a night, 0 for a tournament.")
  @APIResponseSchema(value = CompetitionView.class, responseCode = "201")
  public Response createCompetition(@RestPath UUID id, Competitions.NewCompetition request) {
    return writes.once(
        request,
        author -> {
          UUID competition = competitions.create(id, request, author);
          return Writes.Answer.created(
              "competitions", competition, view(CompetitionRow.get(competition)));
        });
  }

  @GET
  @Path("/clubs/{id}/competitions")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "List a club's competitions, newest first")
  public CompetitionList competitions(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<CompetitionView> found =
        ReadTransaction.read(
            () ->
                Paged.of(CompetitionRow.newestFirstWithVoided(id), page, Paged.DEFAULT_SIZE)
                    .map(this::view));
    return new CompetitionList(found.items(), found.next());
  }

  @GET
  @Path("/competitions/{id}")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "Read a competition, with its whole rule set")
  public CompetitionView competition(@RestPath UUID id) {
    return ReadTransaction.read(() -> view(CompetitionRow.get(id)));
  }

  @POST
  @Path("/competitions/{id}/announcement")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Set a competition's time, venue, notes, places and sign-up",
      description =
          "Unlike an amendment it needs no reason, and whatever it leaves out is cleared.")
  @APIResponseSchema(value = CompetitionView.class, responseCode = "200")
  public Response announceCompetition(@RestPath UUID id, NewAnnouncement request) {
    return writes.once(
        request,
        author -> {
          competitions.announce(id, request, author);
          return Writes.Answer.ok(view(CompetitionRow.get(id)));
        });
  }

  private CompetitionView view(CompetitionRow row) {
    return CompetitionView.of(row, viewer);
  }
}
