package org.faanbook.play.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.BeanParam;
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
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.RoomRights;
import org.faanbook.api.Writes;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.game.Expected;
import org.faanbook.journal.Author;
import org.faanbook.json.RequiredFields;
import org.faanbook.play.Games;
import org.faanbook.play.RoomTables;
import org.faanbook.play.SeatCheck;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.tile.Wind;
import org.faanbook.web.Followed;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Games: their seats and their hands. */
@Path("/api/v1")
@Tag(name = "Games")
@Produces(MediaType.APPLICATION_JSON)
public class GamesApi {
  private final Games games;

  private final RoomRights rights;
  private final Writes writes;
  private final Followed followed;

  GamesApi(Games games, RoomRights rights, Writes writes, Followed followed) {
    this.followed = followed;
    this.rights = rights;
    this.games = games;

    this.writes = writes;
  }

  /** Who sits east, south, west and north. On a club night, north may be left out. */
  public record NewGame(
      List<UUID> seats,
      @Schema(description = "On a club night: a game that ends only when told to.")
          @Nullable Boolean dropIn,
      @Schema(
              description =
                  "On a club night: the table in the room, whose link then runs the game.")
          @Nullable Integer table) {}

  /** Who gets up between hands, and who sits down in their chair. */
  public record ChairChange(UUID leaving, UUID taking, @Nullable Integer version) {}

  /** The next hand's round wind and dealer. */
  public record NewDeal(Wind roundWind, UUID dealer, @Nullable Integer version) {}

  /**
   * What each starting seat made in all, and what false wins paid to nobody. They must add up to
   * zero.
   */
  public record PaperTotals(
      Points east,
      Points south,
      Points west,
      @Schema(description = "Needed unless the table has three players.") @Nullable Points north,
      @Nullable Points club,
      @Nullable Integer version,
      @Schema(description = "Makes the figures chip counts, where each seat began with this many.")
          @Nullable Points stack) {
    List<Points> byChair(int chairs) {
      if (chairs == 4) {
        if (north == null) {
          throw RequiredFields.missing("north");
        }
        return List.of(east, south, west, north);
      }
      if (north != null && north.signum() != 0) {
        throw Fault.BAD_VALUE.at("north", "paper.no-north");
      }
      return List.of(east, south, west);
    }
  }

  /** A game without its hands. */
  public record GameSummary(
      UUID id,
      String page,
      int number,
      List<UUID> seats,
      int handsPlayed,
      @Nullable Boolean voided) {
    static GameSummary of(GameRow row) {
      return new GameSummary(
          row.id,
          PagePath.game(row.id),
          row.number,
          row.chairs,
          row.hands,
          row.voided() ? true : null);
    }
  }

  /** A page of games. */
  public record GameList(List<GameSummary> games, @Nullable Integer nextPage) {}

  @POST
  @Path("/competitions/{id}/games")
  @Allow(value = Right.ROOM, id = CompetitionRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Seat a table and start a game")
  @APIResponseSchema(value = GameView.class, responseCode = "201")
  public Response createGame(@RestPath UUID id, @BeanParam SeatCheck seats, NewGame request) {
    return writes.once(
        request,
        author -> {
          ClubWriter.open(CompetitionRow.get(id).clubId, author);
          Optional<Integer> table = rights.tableFor(CompetitionRow.get(id), request.table());
          UUID game =
              games.start(id, request.seats(), Boolean.TRUE.equals(request.dropIn()), author);
          table.ifPresent(number -> RoomTables.place(game, number, author));
          seats.checkTable(game);
          return Writes.Answer.created("games", game, GameView.of(GameRow.get(game)));
        });
  }

  @GET
  @Path("/competitions/{id}/games")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "List a competition's games")
  public GameList games(@RestPath UUID id, @RestQuery @Nullable String page) {
    Paged<GameSummary> found =
        ReadTransaction.read(
            () ->
                Paged.of(GameRow.inOrderWithVoided(id), page, Paged.DEFAULT_SIZE)
                    .map(GameSummary::of));
    return new GameList(found.items(), found.next());
  }

  @GET
  @Path("/games/{id}")
  @Allow(value = Right.READ, id = GameRow.class)
  @Operation(summary = "Read a game: its totals, its hands, and who deals next")
  public GameView game(@RestPath UUID id) {
    return ReadTransaction.read(() -> GameView.of(GameRow.get(id)));
  }

  @POST
  @Path("/games/{id}/finish")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Operation(summary = "End a game as it stands", description = "Its hands can still be corrected.")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response finishGame(@RestPath UUID id) {
    return change(id, "", author -> games.finish(id, author));
  }

  @POST
  @Path("/games/{id}/totals")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "End a game with totals from paper, or with chip counts",
      description =
          "They take in any hands and side payments that were logged, and replace any totals that were entered before.")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response enterTotals(@RestPath UUID id, PaperTotals request) {
    return change(
        id,
        request,
        author ->
            games.enterTotals(
                id,
                request.byChair(GameRow.get(id).chairs.size()),
                request.stack(),
                requireNonNullElse(request.club(), Points.ZERO),
                new Expected(null, request.version()),
                author));
  }

  @POST
  @Path("/games/{id}/reopen")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Operation(
      summary = "Let a game that was ended go on",
      description = "Any totals from paper are taken back.")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response reopenGame(@RestPath UUID id, @BeanParam SeatCheck seats) {
    return change(
        id,
        "",
        author -> {
          games.resume(id, author);
          seats.checkTable(id);
        });
  }

  @GET
  @Path("/games/{id}/table")
  @Allow(value = Right.READ, id = GameRow.class)
  @Operation(
      summary =
          "Read a game with its names, rules and prices: all that a phone needs to log hands offline")
  public TableView table(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> {
          followed.only(GameRow.get(id).players);
          return TableView.of(GameRow.get(id));
        });
  }

  @POST
  @Path("/games/{id}/chairs")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Give a chair to another player between hands")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response takeChair(@RestPath UUID id, @BeanParam SeatCheck seats, ChairChange request) {
    return change(
        id,
        request,
        author -> {
          games.takeChair(
              id,
              request.leaving(),
              request.taking(),
              new Expected(null, request.version()),
              author);
          seats.checkNewcomer(id, request.taking());
        });
  }

  @POST
  @Path("/games/{id}/deal")
  @Allow(value = Right.RUN_TABLE, id = GameRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Set the next hand's round wind and dealer by hand")
  @APIResponseSchema(value = GameView.class, responseCode = "200")
  public Response setDeal(@RestPath UUID id, @BeanParam SeatCheck seats, NewDeal request) {
    return change(
        id,
        request,
        author -> {
          games.setDeal(
              id,
              request.roundWind(),
              request.dealer(),
              new Expected(null, request.version()),
              author);
          seats.checkTable(id);
        });
  }

  private Response change(UUID game, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(GameView.of(GameRow.get(game)));
        });
  }
}
