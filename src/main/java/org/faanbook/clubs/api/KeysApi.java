package org.faanbook.clubs.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.ClubKeys;
import org.faanbook.access.Membership;
import org.faanbook.access.Person;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.Role;
import org.faanbook.access.Viewer;
import org.faanbook.api.QrCode;
import org.faanbook.api.Writes;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.PagePath;
import org.faanbook.app.QueryValues;
import org.faanbook.app.ReadTransaction;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.PlayerRow;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Who runs a club, and the tokens and links that let people and programs in. */
@Path("/api/v1")
@Tag(name = "Access")
@Produces(MediaType.APPLICATION_JSON)
public class KeysApi {
  private final ClubKeys keys;
  private final PublicUrl publicUrl;
  private final Viewer viewer;
  private final Writes writes;

  KeysApi(ClubKeys keys, PublicUrl publicUrl, Viewer viewer, Writes writes) {
    this.keys = keys;
    this.publicUrl = publicUrl;
    this.viewer = viewer;
    this.writes = writes;
  }

  /** What the token is for. */
  public record NewToken(String label) {}

  /** By default an organiser. */
  public record NewInvitation(@Nullable Role role) {}

  /** A token, an invitation or a link, without its secret. */
  public record KeyView(
      UUID id,
      AccessKey.KeyKind kind,
      @Nullable String label,
      @Nullable Role role,
      @Nullable UUID game,
      @Nullable UUID player,
      @Nullable Integer table,
      Instant createdAt,
      @Nullable Instant expiresAt) {
    public static KeyView of(AccessKey key) {
      return new KeyView(
          key.id,
          key.kind,
          key.label,
          key.role,
          key.gameId,
          key.playerId,
          key.tableNumber,
          key.createdAt,
          key.expiresAt);
    }
  }

  /** A new key. Its secret is in this answer only: not even a repeat of the request has it. */
  public record NewKey(
      @JsonUnwrapped KeyView key,
      @Nullable String token,
      @Nullable String url,
      @Nullable QrCode qr) {}

  /** A club's tokens and open invitations. */
  public record KeyList(List<KeyView> keys) {}

  /** How many keys stopped working. */
  public record Revoked(long revoked) {}

  /** Those who run a club. */
  public record OrganiserList(List<OrganiserView> organisers) {
    public static OrganiserList of(UUID club) {
      return new OrganiserList(
          Membership.ofClub(club).stream()
              .map(
                  each ->
                      new OrganiserView(each.personId, Person.get(each.personId).name, each.role))
              .toList());
    }
  }

  /** An organiser or an owner. */
  public record OrganiserView(UUID id, String name, Role role) {}

  @POST
  @Path("/clubs/{id}/tokens")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Make an API token with an organiser's rights in this club")
  @APIResponseSchema(value = NewKey.class, responseCode = "201")
  public Response createToken(@RestPath UUID id, NewToken request) {
    return issue(request, () -> keys.token(id, request.label()));
  }

  @POST
  @Path("/clubs/{id}/invitations")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Make a link that lets one person join as an organiser or owner")
  @APIResponseSchema(value = NewKey.class, responseCode = "201")
  public Response createInvitation(@RestPath UUID id, NewInvitation request) {
    return issue(
        request, () -> keys.invitation(id, requireNonNullElse(request.role(), Role.ORGANISER)));
  }

  @POST
  @Path("/games/{id}/scorer-links")
  @Allow(value = Right.ORGANISE, id = GameRow.class)
  @Operation(
      summary =
          "Make a link, and its QR code, that logs and corrects this game's hands while it is open")
  @APIResponseSchema(value = NewKey.class, responseCode = "201")
  public Response createScorerLink(@RestPath UUID id) {
    return issue("", () -> keys.scorerLink(GameRow.get(id)));
  }

  @POST
  @Path("/games/{id}/scorer-links/revoke")
  @Allow(value = Right.ORGANISE, id = GameRow.class)
  @Operation(summary = "Revoke all of a game's scorer links")
  @APIResponseSchema(value = Revoked.class, responseCode = "200")
  public Response revokeScorerLinks(@RestPath UUID id) {
    return writes.once("", author -> Writes.Answer.ok(new Revoked(keys.revokeScorerLinks(id))));
  }

  @POST
  @Path("/players/{id}/statement-links")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Operation(summary = "Make a private link, and its QR code, to this player's own statement")
  @APIResponseSchema(value = NewKey.class, responseCode = "201")
  public Response createStatementLink(@RestPath UUID id) {
    return issue("", () -> keys.statementLink(id));
  }

  @POST
  @Path("/players/{id}/statement-links/revoke")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Operation(summary = "Revoke all of a player's statement links")
  @APIResponseSchema(value = Revoked.class, responseCode = "200")
  public Response revokeStatementLinks(@RestPath UUID id) {
    return writes.once(
        "",
        author ->
            Writes.Answer.ok(new Revoked(keys.revokeLinks(id, AccessKey.KeyKind.STATEMENT_LINK))));
  }

  @POST
  @Path("/players/{id}/member-links")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Operation(
      summary = "Make a private link, and its QR code, by which a phone is known as this player",
      description =
          "Its token is that player, as a bearer token or in a browser that has opened the link.")
  @APIResponseSchema(value = NewKey.class, responseCode = "201")
  public Response createMemberLink(@RestPath UUID id) {
    return issue("", () -> keys.memberLink(id));
  }

  @POST
  @Path("/players/{id}/member-links/revoke")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Operation(summary = "Revoke all of a player's member links, so that no phone is known as them")
  @APIResponseSchema(value = Revoked.class, responseCode = "200")
  public Response revokeMemberLinks(@RestPath UUID id) {
    return writes.once(
        "",
        author ->
            Writes.Answer.ok(new Revoked(keys.revokeLinks(id, AccessKey.KeyKind.MEMBER_LINK))));
  }

  @GET
  @Path("/clubs/{id}/keys")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's tokens and open invitations")
  public KeyList keys(@RestPath UUID id) {
    return ReadTransaction.read(
        () -> new KeyList(AccessKey.ofClub(id).stream().map(KeyView::of).toList()));
  }

  @GET
  @Path("/keys/{id}")
  @Allow(value = Right.ORGANISE, id = AccessKey.class)
  @Operation(summary = "Read a token, invitation or link, without its secret")
  public KeyView key(@RestPath UUID id) {
    return ReadTransaction.read(() -> KeyView.of(AccessKey.get(id)));
  }

  @POST
  @Path("/clubs/{id}/keys/{key}/revoke")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Revoke a token or a link, or as an owner an invitation")
  @APIResponseSchema(value = Revoked.class, responseCode = "200")
  public Response revokeKey(@RestPath UUID id, @RestPath UUID key) {
    return writes.once(
        "",
        author -> {
          keys.revoke(id, key);
          return Writes.Answer.ok(new Revoked(1));
        });
  }

  @GET
  @Path("/clubs/{id}/organisers")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "List a club's organisers and owners")
  public OrganiserList organisers(@RestPath UUID id) {
    return ReadTransaction.read(() -> OrganiserList.of(id));
  }

  @POST
  @Path("/clubs/{id}/organisers/{person}/remove")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Operation(
      summary = "Remove an organiser, with the tokens and invitations that they made",
      description =
          "The links that they made for players and tables keep working, unless endLinks is true. The only owner cannot remove themselves.")
  @APIResponseSchema(value = OrganiserList.class, responseCode = "200")
  public Response removeOrganiser(
      @RestPath UUID id, @RestPath UUID person, @RestQuery @Nullable String endLinks) {
    boolean endsLinks = QueryValues.flag("endLinks", endLinks);
    return writes.once(
        endsLinks ? "endLinks" : "",
        author -> {
          ClubWriter.openEvenIfClosed(id, author);
          Membership.remove(id, person, endsLinks, viewer.caller());
          return Writes.Answer.ok(OrganiserList.of(id));
        });
  }

  /** The answer to a request that made a key. A repeat of the request does not get the secret. */
  public static Writes.Answer created(AccessKey.Issued issued, PublicUrl publicUrl) {
    KeyView key = KeyView.of(issued.key());
    String url =
        key.kind() == AccessKey.KeyKind.API_TOKEN
            ? null
            : publicUrl.of(PagePath.link(issued.secret()));
    String token = key.kind() == AccessKey.KeyKind.INVITATION ? null : issued.secret();
    return Writes.Answer.created(
            "keys", key.id(), new NewKey(key, token, url, url == null ? null : QrCode.of(url)))
        .keeping(key);
  }

  private Response issue(Object request, Supplier<AccessKey.Issued> make) {
    return writes.once(request, author -> created(make.get(), publicUrl));
  }
}
