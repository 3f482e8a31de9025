package org.faanbook.play.api;

import jakarta.ws.rs.BeanParam;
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
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.RoomRights;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.RatedDraw;
import org.faanbook.play.Competitions;
import org.faanbook.play.RoomTables;
import org.faanbook.play.SeatCheck;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Who is at a competition, who is waiting, and drawing them to tables. */
@Path("/api/v1")
@Tag(name = "Competitions")
@Produces(MediaType.APPLICATION_JSON)
public class FloorApi {
  private final Competitions competitions;
  private final RoomRights rights;
  private final Writes writes;

  FloorApi(Competitions competitions, RoomRights rights, Writes writes) {
    this.rights = rights;
    this.competitions = competitions;
    this.writes = writes;
  }

  /** Who is where. */
  public record FloorView(
      List<UUID> present,
      @Schema(description = "Fewest games first, then longest wait.") List<UUID> waiting,
      List<GamesApi.GameSummary> openGames) {
    static FloorView of(UUID competition) {
      Attendance attendance = Attendance.of(competition);
      return new FloorView(
          attendance.present(),
          attendance.waiting(),
          attendance.open().stream().map(GamesApi.GameSummary::of).toList());
    }
  }

  /** The most tables to open; by default as many as the waiting list fills. */
  public record NewDraw(
      @Nullable Integer tables,
      @Schema(description = "Seats by rating, in place of avoiding repeats.")
          @Nullable RatedDraw byRating,
      @Schema(
              description =
                  "On a club night: uses as few tables of three as will seat everybody, such as 4 and 3 for seven players.")
          @Nullable Boolean threePlayerTables) {}

  @GET
  @Path("/competitions/{id}/floor")
  @Allow(value = Right.READ, id = CompetitionRow.class, whileHidden = true)
  @Operation(summary = "Read who is present, who is waiting, and which tables are open")
  public FloorView floor(@RestPath UUID id) {
    return ReadTransaction.read(() -> FloorView.of(id));
  }

  @POST
  @Path("/competitions/{id}/attendance")
  @Allow(value = Right.ROOM, id = CompetitionRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Note who came and who left")
  @APIResponseSchema(value = FloorView.class, responseCode = "200")
  public Response attend(@RestPath UUID id, Competitions.AttendanceChange request) {
    return writes.once(
        request,
        author -> {
          rights.requireOn(CompetitionRow.get(id));
          if (!rights.isOrganiser() && (request.arrived() != null || request.left() != null)) {
            throw Fault.FORBIDDEN.because("room.guests-only");
          }
          competitions.attend(id, request, author);
          rights.checkGuests();
          return Writes.Answer.ok(FloorView.of(id));
        });
  }

  @POST
  @Path("/competitions/{id}/draw")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Seat the waiting list at new tables, avoiding repeats",
      description = "Answers with the new games.")
  @APIResponseSchema(value = GamesApi.GameList.class, responseCode = "200")
  public Response draw(@RestPath UUID id, @BeanParam SeatCheck seats, NewDraw request) {
    return writes.once(
        request,
        author -> {
          List<UUID> games =
              competitions.draw(
                  id,
                  request.tables(),
                  request.byRating(),
                  Boolean.TRUE.equals(request.threePlayerTables()),
                  author);
          RoomTables.placeAtFreeTables(id, games, author);
          games.forEach(seats::checkTable);
          return Writes.Answer.ok(
              new GamesApi.GameList(
                  games.stream().map(GameRow::get).map(GamesApi.GameSummary::of).toList(), null));
        });
  }
}
