package org.faanbook.director.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.ClubKeys;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.api.QrCode;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.projection.Attendance;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** What a tournament's room needs beside its rounds: the time, and the QR codes for its slips. */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class RoomApi {
  private final ClubKeys keys;
  private final PublicUrl publicUrl;
  private final Writes writes;

  RoomApi(ClubKeys keys, PublicUrl publicUrl, Writes writes) {
    this.keys = keys;
    this.publicUrl = publicUrl;
    this.writes = writes;
  }

  /** The server's time, which every clock counts by. */
  public record ServerTime(Instant now) {}

  /**
   * One table's scorer link. A repeated request gets only the game, because no secret is stored.
   */
  public record TableLink(UUID game, @Nullable String url, @Nullable QrCode qr) {}

  /** A link for each table that is open. */
  public record TableLinkList(List<TableLink> links) {}

  @GET
  @Path("/time")
  @Allow(Right.ANYONE)
  @Operation(summary = "Read the server's time")
  public ServerTime time() {
    return new ServerTime(Instant.now().truncatedTo(ChronoUnit.MILLIS));
  }

  @POST
  @Path("/competitions/{id}/scorer-links")
  @Allow(value = Right.ORGANISE, id = CompetitionRow.class)
  @Operation(summary = "Make a scorer link, and its QR code, for every open table")
  @APIResponseSchema(value = TableLinkList.class, responseCode = "200")
  public Response createTableLinks(@RestPath UUID id) {
    return writes.once(
        "",
        author -> {
          List<TableLink> links = Attendance.of(id).open().stream().map(this::link).toList();
          return Writes.Answer.ok(new TableLinkList(links))
              .keeping(
                  new TableLinkList(
                      links.stream().map(link -> new TableLink(link.game(), null, null)).toList()));
        });
  }

  private TableLink link(GameRow game) {
    String url = publicUrl.of(PagePath.link(keys.scorerLink(game).secret()));
    return new TableLink(game.id, url, QrCode.of(url));
  }
}
