package org.faanbook.clubs.api;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.access.RoomRights;
import org.faanbook.api.RequestReader;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.app.SameNameAnswer;
import org.faanbook.clubs.Erasure;
import org.faanbook.clubs.Players;
import org.faanbook.journal.Author;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A club's players. */
@Path("/api/v1")
@Tag(name = "Players")
@Produces(MediaType.APPLICATION_JSON)
public class PlayersApi {
  /** Changing a competition's name rebuilds the club, which takes a while if its log is long. */
  private static final Duration TIMEOUT_ERASURE = Duration.ofMinutes(30);

  private static final Players.ErasureRequest BY_DEFAULT = new Players.ErasureRequest(null, null);

  private final Players players;
  private final RoomRights rights;
  private final Writes writes;

  PlayersApi(Players players, RoomRights rights, Writes writes) {
    this.rights = rights;
    this.players = players;
    this.writes = writes;
  }

  /** A player's name. */
  public record PlayerName(
      String name,
      @Schema(description = "When adding: send this, at first empty, to be asked about namesakes.")
          @Nullable List<SameNameAnswer> sameNames) {}

  /** The player that this one turned out to be. */
  public record Merger(UUID into) {}

  /** A player. */
  public record PlayerView(
      UUID id,
      String page,
      UUID club,
      String name,
      boolean erased,
      @Nullable UUID mergedInto,
      @Schema(description = "In an erasure's preview.") @Nullable List<Erasure.TextWithName> texts,
      @Schema(description = "In an erasure's preview.") @Nullable String basis) {
    static PlayerView of(PlayerRow player) {
      return new PlayerView(
          player.id,
          PagePath.player(player.id),
          player.clubId,
          player.name,
          player.erased,
          player.mergedInto,
          null,
          null);
    }

    PlayerView with(Erasure erasure, @Nullable List<UUID> chosen) {
      return new PlayerView(
          id, page, club, name, erased, mergedInto, erasure.texts(chosen), erasure.basis());
    }
  }

  /** All of a club's players. */
  public record PlayerList(List<PlayerView> players) {}

  @POST
  @Path("/clubs/{id}/players")
  @Allow(value = Right.ROOM, id = ClubRow.class, whileHidden = true)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Add a player")
  @APIResponseSchema(value = PlayerView.class, responseCode = "201")
  public Response createPlayer(@RestPath UUID id, PlayerName request) {
    return writes.once(
        request,
        author -> {
          rights.requireNight();
          UUID player = players.add(id, request.name(), request.sameNames(), author);
          rights.checkGuests();
          return Writes.Answer.created("players", player, PlayerView.of(PlayerRow.get(player)));
        });
  }

  @GET
  @Path("/clubs/{id}/players")
  @Allow(value = Right.READ, id = ClubRow.class, whileHidden = true)
  @Operation(summary = "List a club's players")
  public PlayerList players(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> new PlayerList(PlayerRow.ofClub(id).stream().map(PlayerView::of).toList()));
  }

  @GET
  @Path("/players/{id}")
  @Allow(value = Right.READ, id = PlayerRow.class, whileHidden = true)
  @Operation(summary = "Read a player")
  public PlayerView player(@RestPath UUID id) {
    return ReadTransaction.read(() -> PlayerView.of(PlayerRow.get(id)));
  }

  @POST
  @Path("/players/{id}/rename")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Rename a player")
  @APIResponseSchema(value = PlayerView.class, responseCode = "200")
  public Response renamePlayer(@RestPath UUID id, PlayerName request) {
    return change(id, request, author -> players.rename(id, request.name(), author));
  }

  @POST
  @Path("/players/{id}/merge")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Merge a player into another",
      description =
          "Refused if they ever shared a table, even in an imported sheet. It cannot be undone.")
  @APIResponseSchema(value = PlayerView.class, responseCode = "200")
  public Response mergePlayer(@RestPath UUID id, Merger request) {
    return change(request.into(), request, author -> players.merge(id, request.into(), author));
  }

  @POST
  @Path("/players/{id}/erase")
  @Allow(value = Right.OWN, id = PlayerRow.class)
  @Operation(
      summary = "Erase a player's name",
      description =
          "Their hands and balance stay, under a mark such as #3f9a. With preview=true nothing changes, and the answer also has a basis and the texts that hold the name. The body is optional.")
  @RequestBody(
      required = false,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Players.ErasureRequest.class)))
  @APIResponseSchema(value = PlayerView.class, responseCode = "200")
  public Response erasePlayer(
      @RestPath UUID id, @RestQuery @Nullable String preview, InputStream body) throws IOException {
    byte[] sent = body.readNBytes(RequestReader.MAX_BYTES + 1);
    Players.ErasureRequest asked =
        sent.length == 0 ? BY_DEFAULT : RequestReader.read(sent, Players.ErasureRequest.class);
    if (Writes.isPreview(preview)) {
      return Response.ok(
              ReadTransaction.read(
                  () -> PlayerView.of(PlayerRow.get(id)).with(players.erasure(id), asked.texts())))
          .build();
    }
    return writes.onceWithin(
        TIMEOUT_ERASURE,
        // Receipts from release 0.1.0, when the route took no body, have this fingerprint.
        asked.equals(BY_DEFAULT) ? "" : asked,
        author -> {
          players.erase(id, asked, author);
          return Writes.Answer.ok(PlayerView.of(PlayerRow.get(id)));
        });
  }

  private Response change(UUID shown, Object request, Consumer<Author> change) {
    return writes.once(
        request,
        author -> {
          change.accept(author);
          return Writes.Answer.ok(PlayerView.of(PlayerRow.get(shown)));
        });
  }
}
