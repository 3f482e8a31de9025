package org.faanbook.room;

import static java.util.Objects.requireNonNull;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.ClubKeys;
import org.faanbook.access.Cookies;
import org.faanbook.access.NightHours;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.RoomRights;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.clubs.api.KeysApi;
import org.faanbook.play.RoomTables;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The links that belong to the tables in a club's room. */
@Path("/api/v1")
@Tag(name = "Access")
@Produces(MediaType.APPLICATION_JSON)
public class TableLinksApi {
  private static final int MAX_PER_CLUB = 1_000;

  private final ClubKeys keys;
  private final Cookies cookies;
  private final PublicUrl publicUrl;
  private final Writes writes;

  TableLinksApi(ClubKeys keys, Cookies cookies, PublicUrl publicUrl, Writes writes) {
    this.keys = keys;
    this.cookies = cookies;
    this.publicUrl = publicUrl;
    this.writes = writes;
  }

  /** The table's number in the room. */
  public record NewTableLink(
      int table,
      @Schema(description = "With true, the link may open a night when no organiser has.")
          @Nullable Boolean opensNights) {}

  /** The page that a table link leads to at this moment. */
  public record TableDestination(int table, String page) {}

  @POST
  @Path("/clubs/{id}/table-links")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Make a link, and its QR code, that runs one table from night to night")
  @APIResponseSchema(value = KeysApi.NewKey.class, responseCode = "201")
  public Response createRoomTableLink(@RestPath UUID id, NewTableLink request) {
    return writes.once(
        request,
        author -> {
          int table = RoomRights.checkTable(request.table());
          AccessKey.Issued issued =
              keys.issue(AccessKey.KeyKind.TABLE_LINK, id, linksOf(id).size(), MAX_PER_CLUB);
          issued.key().tableNumber = table;
          issued.key().opensNights = Boolean.TRUE.equals(request.opensNights());
          return KeysApi.created(issued, publicUrl);
        });
  }

  @GET
  @Path("/clubs/{id}/table-links")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's table links, without their secrets")
  public KeysApi.KeyList roomTableLinks(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> new KeysApi.KeyList(linksOf(id).stream().map(KeysApi.KeyView::of).toList()));
  }

  @GET
  @Path("/table-links/{secret}")
  @Allow(Right.ANYONE)
  @Operation(
      summary = "Find a table's open game, or else the page where its players sit down",
      description = "A browser is also given the link as a cookie.")
  public TableDestination followTableLink(@RestPath String secret) {
    return ReadTransaction.read(
        () -> {
          AccessKey link = opening(secret);
          int table = requireNonNull(link.tableNumber);
          cookies.keepLink(Cookies.Links.TABLE, secret);
          return new TableDestination(
              table,
              RoomTables.openAt(NightHours.on(link.club(), Instant.now()), table)
                  .map(RoomPages::pathOf)
                  .orElse(RoomPages.pathOf(link.club(), table)));
        });
  }

  static AccessKey opening(String secret) {
    return AccessKey.opening(secret, AccessKey.KeyKind.TABLE_LINK)
        .orElseThrow(() -> Fault.NOT_FOUND.because("access.dead-link"));
  }

  static List<AccessKey> linksOf(UUID club) {
    return AccessKey.ofKind(club, AccessKey.KeyKind.TABLE_LINK).stream()
        .sorted(Comparator.comparing(key -> requireNonNull(key.tableNumber)))
        .toList();
  }
}
