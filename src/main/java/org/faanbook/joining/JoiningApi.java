package org.faanbook.joining;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Cookies;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.api.ApiJson;
import org.faanbook.api.Writes;
import org.faanbook.app.ReadTransaction;
import org.faanbook.clubs.api.KeysApi;
import org.faanbook.projection.ClubRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The club's joining link, and the requests that come through it. */
@Path("/api/v1")
@Tag(name = "Access")
@Produces(MediaType.APPLICATION_JSON)
public class JoiningApi {
  private final JoinRequests requests;
  private final Cookies cookies;
  private final PublicUrl publicUrl;
  private final Writes writes;

  JoiningApi(JoinRequests requests, Cookies cookies, PublicUrl publicUrl, Writes writes) {
    this.requests = requests;
    this.cookies = cookies;
    this.publicUrl = publicUrl;
    this.writes = writes;
  }

  /** One of the club's players, or else a name. */
  public record NewJoinRequest(@Nullable UUID player, @Nullable String name) {}

  /** A request that waits. Its token gives no rights until an organiser approves it. */
  public record JoinTicket(UUID id, String code, String token, String page) {}

  /**
   * A request as organisers see it. The player is whom approving it would make the phone, unless
   * they are new.
   */
  public record JoinRequestView(
      UUID id, String code, String name, @Nullable UUID player, Instant askedAt) {
    static JoinRequestView of(AccessKey request) {
      return new JoinRequestView(
          request.id,
          JoinRequests.code(request),
          JoinRequests.nameIn(request),
          JoinRequests.match(request).map(player -> player.id).orElse(null),
          request.createdAt);
    }
  }

  /** The requests that wait, the oldest first. */
  public record JoinRequestList(List<JoinRequestView> requests) {}

  /** By default the request's own player. Give another, or newPlayer to add a namesake. */
  public record JoinApproval(@Nullable UUID player, @Nullable Boolean newPlayer) {}

  /** The player whom the phone now is. */
  public record JoinedPlayer(UUID player) {}

  @POST
  @Path("/clubs/{id}/joining-link")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Make the link by which anybody can ask to join, in place of the last")
  @APIResponseSchema(value = KeysApi.NewKey.class, responseCode = "201")
  public Response createJoiningLink(@RestPath UUID id) {
    return writes.once("", author -> KeysApi.created(requests.replaceLink(id, author), publicUrl));
  }

  @POST
  @Path("/clubs/{id}/joining-link/revoke")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(
      summary = "Revoke the joining link",
      description = "Members and waiting requests stay.")
  @APIResponseSchema(value = KeysApi.Revoked.class, responseCode = "200")
  public Response revokeJoiningLink(@RestPath UUID id) {
    return writes.once("", author -> revoked(requests.revokeLink(id, author)));
  }

  @POST
  @Path("/joining-links/{secret}/requests")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Ask to join a club, by the token of its joining link")
  @APIResponseSchema(value = JoinTicket.class, responseCode = "201")
  public Response askToJoin(
      @RestPath String secret,
      @Parameter(hidden = true) @HeaderParam(Cookies.CSRF_HEADER) @Nullable String csrf,
      NewJoinRequest request) {
    // Only one of our own pages may change who a browser is known as.
    boolean fromPage = csrf != null;
    if (fromPage) {
      cookies.requireCsrfToken(csrf);
    }
    AccessKey.Issued issued =
        requests.ask(secret, request, fromPage ? cookies.links(Cookies.Links.MEMBER) : List.of());
    if (fromPage) {
      cookies.keepLink(Cookies.Links.MEMBER, issued.secret());
    }
    AccessKey key = issued.key();
    return Response.status(Response.Status.CREATED)
        .entity(
            ApiJson.write(
                new JoinTicket(
                    key.id,
                    JoinRequests.code(key),
                    issued.secret(),
                    JoiningPages.waitingPath(key.club()))))
        .build();
  }

  @GET
  @Path("/clubs/{id}/join-requests")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List the requests to join that wait for an answer")
  public JoinRequestList joinRequests(@RestPath UUID id) {
    return ReadTransaction.read(
        () ->
            new JoinRequestList(
                JoinRequests.waitingIn(id).stream().map(JoinRequestView::of).toList()));
  }

  @POST
  @Path("/clubs/{id}/join-requests/{request}/approve")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Approve a request to join, which makes its token a member's")
  @APIResponseSchema(value = JoinedPlayer.class, responseCode = "200")
  public Response approveJoinRequest(
      @RestPath UUID id, @RestPath UUID request, JoinApproval approval) {
    return writes.once(
        approval,
        author ->
            Writes.Answer.ok(new JoinedPlayer(requests.approve(id, request, approval, author))));
  }

  @POST
  @Path("/clubs/{id}/join-requests/{request}/decline")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Decline a request to join")
  @APIResponseSchema(value = KeysApi.Revoked.class, responseCode = "200")
  public Response declineJoinRequest(@RestPath UUID id, @RestPath UUID request) {
    return writes.once(
        "",
        author -> {
          requests.decline(id, request, author);
          return revoked(1);
        });
  }

  @POST
  @Path("/clubs/{id}/join-requests/decline")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Decline every request to join that waits")
  @APIResponseSchema(value = KeysApi.Revoked.class, responseCode = "200")
  public Response declineJoinRequests(@RestPath UUID id) {
    return writes.once("", author -> revoked(requests.declineAll(id, author)));
  }

  @POST
  @Path("/clubs/{id}/forget-phone")
  @Allow(value = Right.MEMBER, id = ClubRow.class, whileHidden = true)
  @Operation(
      summary = "Make this browser forget who it is in this club",
      description = "The member's link still works, here and on other phones.")
  @APIResponseSchema(value = KeysApi.Revoked.class, responseCode = "200")
  public Response forgetPhone(@RestPath UUID id) {
    return writes.once(
        "",
        author -> {
          Map<String, AccessKey> held = AccessKey.opening(cookies.links(Cookies.Links.MEMBER));
          int before = held.size();
          held.values().removeIf(key -> id.equals(key.clubId));
          cookies.keepOnly(Cookies.Links.MEMBER, held.keySet());
          return revoked(before - held.size());
        });
  }

  private static Writes.Answer revoked(long keys) {
    return Writes.Answer.ok(new KeysApi.Revoked(keys));
  }
}
