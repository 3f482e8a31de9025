package org.faanbook.room;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.play.api.GameView;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** What players do for themselves at a table in the room. */
@Path("/api/v1")
@Tag(name = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class TablesApi {
  private final TableGames games;
  private final Writes writes;

  TablesApi(TableGames games, Writes writes) {
    this.games = games;
    this.writes = writes;
  }

  /** Who sits east, south, west and perhaps north. A name that the club lacks is a new player. */
  public record NamedSeats(
      List<String> names, @Nullable Boolean dropIn, @Nullable List<SameNameAnswer> sameNames) {}

  /** A new club's name, and the names of those who sit at its first table. */
  public record FirstGame(
      String name,
      List<String> names,
      @Nullable String stake,
      @Nullable String currency,
      @Nullable ZoneId timeZone,
      @Nullable List<SameNameAnswer> sameNames) {}

  /** Who gets up, and the name of whoever sits down in their chair. */
  public record GuestChair(
      UUID leaving,
      String name,
      @Nullable Integer version,
      @Nullable List<SameNameAnswer> sameNames) {}

  @POST
  @Path("/first-game")
  @Allow(Right.ADMINISTER)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Found a club, and start its first night and game with these names")
  @APIResponseSchema(value = GameView.class, responseCode = "201")
  public Response createFirstGame(FirstGame request) {
    return writes.once(request, author -> created(games.startFirstGame(request, author)));
  }

  @POST
  @Path("/clubs/{id}/tables/{number}/games")
  @Allow(value = Right.ROOM, id = ClubRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Seat players by name at a free table in the room",
      description =
          "If no night is on, an organiser or a link with opensNights opens one, under the club's rules and at the last night's stake.")
  @APIResponseSchema(value = GameView.class, responseCode = "201")
  public Response sitDown(@RestPath UUID id, @RestPath int number, NamedSeats request) {
    return writes.once(request, author -> created(games.sitDown(id, number, request, author)));
  }

  @GET
  @Path("/games/{id}/bench")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Operation(summary = "List the players who could take a chair, those who are waiting first")
  public Bench bench(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> Bench.of(GameRow.get(id).clubId, GameRow.get(id).competitionId));
  }

  @POST
  @Path("/games/{id}/guests")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Give a chair to somebody by name, and add them to the club if they are new")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response seatGuest(@RestPath UUID id, GuestChair request) {
    return writes.once(
        request,
        author -> {
          games.seatGuest(id, request, author);
          return Writes.Answer.ok(GameView.of(GameRow.get(id)));
        });
  }

  @POST
  @Path("/games/{id}/next")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Operation(
      summary = "End a game, and start the next with the same chairs at the same table",
      description = "If the next game has begun already, the answer is that game.")
  @APIResponseSchema(value = GameView.class, responseCode = "201")
  public Response createNextGame(@RestPath UUID id) {
    return writes.once("", author -> created(games.playOn(id, author)));
  }

  private static Writes.Answer created(UUID game) {
    return Writes.Answer.created("games", game, GameView.of(GameRow.get(game)));
  }
}
