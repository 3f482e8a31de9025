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
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.director.Entrants;
import org.faanbook.director.Substitutes;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.LoadedTournament;
import org.faanbook.tournament.Entrant;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Who is entered in a tournament. */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class EntrantsApi {
  private final Entrants entrants;
  private final Substitutes substitutes;
  private final Writes writes;

  EntrantsApi(Entrants entrants, Substitutes substitutes, Writes writes) {
    this.substitutes = substitutes;
    this.entrants = entrants;
    this.writes = writes;
  }

  /** An entrant. A schedule can name them by their number. */
  public record EntrantView(
      UUID player,
      String name,
      int number,
      @Nullable String team,
      Entrant.EntrantStatus status,
      boolean filler) {
    /** The name is given, because a page numbers namesakes and the API does not. */
    public static EntrantView of(LoadedTournament loaded, Entrant entrant, String name) {
      return new EntrantView(
          entrant.player(),
          name,
          entrant.number(),
          loaded.teamOf(entrant),
          entrant.status(),
          entrant.filler());
    }
  }

  /** All the entrants, in order of entry. The id is the competition's. */
  public record EntrantList(UUID id, String page, List<EntrantView> entrants) {
    public static EntrantList of(LoadedTournament loaded) {
      UUID id = loaded.competition().id;
      return new EntrantList(
          id,
          PagePath.competition(id),
          loaded.tournament().entrants().stream()
              .map(each -> EntrantView.of(loaded, each, loaded.names().plain(each.player())))
              .toList());
    }
  }

  /** Those who were entered by mistake. */
  public record EntrantRemoval(List<UUID> players) {}

  @POST
  @Path("/competitions/{id}/entrants")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Enter players, at any time",
      description =
          "They are checked in unless checkedIn is false. A line of names is a name, or a name, a tab or comma, and a team.")
  @APIResponseSchema(value = EntrantList.class, responseCode = "201")
  public Response createEntrants(@RestPath UUID id, Entrants.NewEntrants request) {
    return writes.once(
        request,
        author -> {
          entrants.enter(id, request, author);
          EntrantList list = EntrantList.of(LoadedTournament.of(id));
          return new Writes.Answer(201, "/api/v1/competitions/" + id + "/entrants", list, list);
        });
  }

  @GET
  @Path("/competitions/{id}/entrants")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "List the entrants")
  public EntrantList entrants(@RestPath UUID id) {
    return ReadTransaction.read(() -> EntrantList.of(LoadedTournament.of(id)));
  }

  @POST
  @Path("/competitions/{id}/entrants/change")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Check entrants in, withdraw them, or change their team",
      description = "Seats that are already published stay until the round is mended.")
  @APIResponseSchema(value = EntrantList.class, responseCode = "200")
  public Response changeEntrants(@RestPath UUID id, Entrants.EntrantChange request) {
    return change(id, request, author -> entrants.change(id, request, author));
  }

  @POST
  @Path("/competitions/{id}/entrants/remove")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Take entrants who never had a seat off the list")
  @APIResponseSchema(value = EntrantList.class, responseCode = "200")
  public Response removeEntrants(@RestPath UUID id, EntrantRemoval request) {
    return change(id, request, author -> entrants.remove(id, request.players(), author));
  }

  @POST
  @Path("/competitions/{id}/entrants/substitute")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Withdraw an entrant, and put a substitute in their chair from a stated hand",
      description = "If the table scores on paper, give the leaver's points at the change instead.")
  @APIResponseSchema(value = EntrantList.class, responseCode = "200")
  public Response substituteEntrant(@RestPath UUID id, Substitutes.NewSubstitute request) {
    return change(id, request, author -> substitutes.substitute(id, request, author));
  }

  @POST
  @Path("/competitions/{id}/entrants/leaver-points")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Give or correct the points on paper with which a replaced player left a game",
      description = "Their substitute has the rest of the chair's total.")
  @APIResponseSchema(value = EntrantList.class, responseCode = "200")
  public Response setLeaverPoints(@RestPath UUID id, Substitutes.LeaverPoints request) {
    return change(id, request, author -> substitutes.setLeaverPoints(id, request, author));
  }

  private Response change(UUID id, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(EntrantList.of(LoadedTournament.of(id)));
        });
  }
}
