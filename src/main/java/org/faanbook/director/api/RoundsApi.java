package org.faanbook.director.api;

import static java.util.Objects.requireNonNull;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.director.DraftBasis;
import org.faanbook.director.Rounds;
import org.faanbook.journal.Author;
import org.faanbook.play.api.ClockView;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.projection.TournamentRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.tournament.Draw;
import org.faanbook.tournament.DrawReview;
import org.faanbook.tournament.DrawTerms;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.Schedule;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Drawing and publishing rounds, and their clock. */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class RoundsApi {
  private static final String SEED =
      "rating orders players who are level, as all are in the first round, by their ratings. It goes with swiss, which groups them, or knock-out, which spreads them.";

  private final Rounds rounds;
  private final Writes writes;

  RoundsApi(Rounds rounds, Writes writes) {
    this.rounds = rounds;
    this.writes = writes;
  }

  /** Every published round. */
  public record RoundList(List<RoundView> rounds) {}

  /** The draft and its flaws. If there is no draft, every field is left out. */
  public record DraftView(
      @Nullable Draw draft,
      @Nullable DrawReview review,
      @Schema(description = "Send it when publishing.") @Nullable String basis,
      @Schema(description = "What it was drawn from has changed since.") @Nullable Boolean stale) {
    static DraftView of(UUID id) {
      Proceedings now = LoadedTournament.of(id).proceedings();
      return DraftBasis.of(now)
          .map(
              found ->
                  new DraftView(
                      found.draft(),
                      DrawReview.of(found.draft(), now),
                      found.basis(),
                      found.stale()))
          .orElseGet(() -> new DraftView(null, null, null, null));
    }
  }

  /** Two entrants who are to change places. */
  public record DraftSwap(UUID first, UUID second) {}

  /**
   * With its attempt, a draft is refused if it has been drawn again. With its basis, it is also
   * refused if it has been changed or is stale.
   */
  public record DraftApproval(@Nullable Integer attempt, @Nullable String basis) {}

  /** A line for each table, by names or by entry numbers, and a blank line between rounds. */
  public record NewSchedule(String text) {}

  /** The rounds that a schedule covers. */
  public record ScheduleView(int firstRound, int lastRound) {}

  @POST
  @Path("/competitions/{id}/rounds")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Draw a round and open its games",
      description = "Refused while a table of an earlier round is still playing.")
  @APIResponseSchema(value = RoundView.class, responseCode = "201")
  public Response createRound(
      @RestPath UUID id,
      @Parameter(description = SEED) @RestQuery @DefaultValue("") String seed,
      DrawTerms request) {
    return writes.once(
        request, author -> published(id, rounds.seat(id, request, byRating(seed), author)));
  }

  @GET
  @Path("/competitions/{id}/rounds")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "List the published rounds")
  public RoundList rounds(@RestPath UUID id) {
    LoadedTournament loaded = ReadTransaction.read(() -> LoadedTournament.of(id));
    return new RoundList(
        IntStream.rangeClosed(1, loaded.rounds())
            .mapToObj(number -> RoundView.of(loaded.proceedings(), number))
            .toList());
  }

  @GET
  @Path("/competitions/{id}/rounds/{round}")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "Read a round: its seats, which tables are still playing, and its clock")
  public RoundView round(@RestPath UUID id, @RestPath int round) {
    return RoundView.of(ReadTransaction.read(() -> LoadedTournament.of(id)).proceedings(), round);
  }

  @POST
  @Path("/competitions/{id}/draft")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Draw a round as a draft, or draw it again")
  @APIResponseSchema(value = DraftView.class, responseCode = "200")
  public Response draftRound(
      @RestPath UUID id,
      @Parameter(description = SEED) @RestQuery @DefaultValue("") String seed,
      DrawTerms request) {
    return changeDraft(id, request, author -> rounds.draft(id, request, byRating(seed), author));
  }

  @GET
  @Path("/competitions/{id}/draft")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(summary = "Read the draft, with its repeats, team clashes and wind balance")
  public DraftView draft(@RestPath UUID id) {
    return ReadTransaction.read(() -> DraftView.of(id));
  }

  @POST
  @Path("/competitions/{id}/draft/swap")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Swap two players in the draft")
  @APIResponseSchema(value = DraftView.class, responseCode = "200")
  public Response swapInDraft(@RestPath UUID id, DraftSwap request) {
    return changeDraft(
        id, request, author -> rounds.swap(id, request.first(), request.second(), author));
  }

  @POST
  @Path("/competitions/{id}/draft/discard")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(summary = "Drop the draft")
  @APIResponseSchema(value = DraftView.class, responseCode = "200")
  public Response discardDraft(@RestPath UUID id) {
    return changeDraft(id, "", author -> rounds.discardDraft(id, author));
  }

  @POST
  @Path("/competitions/{id}/draft/publish")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Publish the draft and open its games")
  @APIResponseSchema(value = RoundView.class, responseCode = "201")
  public Response publishDraft(@RestPath UUID id, DraftApproval request) {
    return writes.once(
        request,
        author ->
            published(id, rounds.publishDraft(id, request.attempt(), request.basis(), author)));
  }

  @POST
  @Path("/competitions/{id}/schedule")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Load a schedule, from the next round on",
      description = "Each round is then drawn with the seating schedule.")
  @APIResponseSchema(value = ScheduleView.class, responseCode = "200")
  public Response loadSchedule(@RestPath UUID id, NewSchedule request) {
    return writes.once(
        request,
        author -> {
          rounds.loadSchedule(id, request.text(), author);
          Schedule schedule = requireNonNull(TournamentRow.read(CompetitionRow.get(id)).schedule());
          return Writes.Answer.ok(new ScheduleView(schedule.firstRound(), schedule.lastRound()));
        });
  }

  @POST
  @Path("/competitions/{id}/clock")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary =
          "Start, pause, extend, shorten or reset the latest round's clock, for the room or for one table",
      description = "Time running out ends no game.")
  @APIResponseSchema(value = ClockView.class, responseCode = "200")
  public Response changeClock(@RestPath UUID id, Rounds.ClockChange request) {
    return writes.once(
        request,
        author -> {
          rounds.changeClock(id, request, author);
          return Writes.Answer.ok(
              ClockView.of(TournamentRow.read(CompetitionRow.get(id)).latestRound()));
        });
  }

  private Response changeDraft(UUID id, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(DraftView.of(id));
        });
  }

  private static Writes.Answer published(UUID id, int number) {
    RoundView round = RoundView.of(LoadedTournament.of(id).proceedings(), number);
    return new Writes.Answer(201, "/api/v1/competitions/" + id + "/rounds/" + number, round, round);
  }

  private static boolean byRating(String seed) {
    if (!seed.matches("|rating")) {
      throw Fault.BAD_FIELD.at(
          "seed", "request.bad-field", "seed", Message.of("wanted.choice", "rating"));
    }
    return !seed.isEmpty();
  }
}
