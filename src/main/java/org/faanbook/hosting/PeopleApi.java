package org.faanbook.hosting;

import static java.util.Objects.requireNonNull;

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
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Administrators;
import org.faanbook.access.Allow;
import org.faanbook.access.Person;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.api.QrCode;
import org.faanbook.api.Writes;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.app.ReadTransaction;
import org.faanbook.clubs.api.KeysApi;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The people who sign in, and which of them are administrators. */
@Path("/api/v1")
@Tag(name = "Hosting")
@Produces(MediaType.APPLICATION_JSON)
public class PeopleApi {
  private final Administrators administrators;
  private final PublicUrl publicUrl;
  private final Writes writes;

  PeopleApi(Administrators administrators, PublicUrl publicUrl, Writes writes) {
    this.administrators = administrators;
    this.publicUrl = publicUrl;
    this.writes = writes;
  }

  /** Somebody who signs in. */
  public record LoginView(UUID id, String name, boolean administrator) {
    static LoginView of(Person person) {
      return new LoginView(person.id, person.name, person.administrator);
    }
  }

  /** A page of people, administrators first. */
  public record LoginList(
      List<LoginView> people,
      @Schema(description = "The next page's number, if there is one.") @Nullable Integer next) {}

  /** A link that works once. Its address is in this answer only: not even a repeat has it. */
  public record OneTimeLink(Instant expiresAt, @Nullable String url, @Nullable QrCode qr) {}

  @GET
  @Path("/admin/people")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "List the people who sign in, 50 at a time")
  public LoginList people(@RestQuery @Nullable String page) {
    Paged<LoginView> people =
        ReadTransaction.read(
            () -> Paged.of(Administrators.people(), page, Paged.DEFAULT_SIZE).map(LoginView::of));
    return new LoginList(people.items(), people.next());
  }

  @POST
  @Path("/admin/people/{person}/make-administrator")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Make somebody an administrator")
  @APIResponseSchema(value = LoginView.class, responseCode = "200")
  public Response makeAdministrator(@RestPath UUID person) {
    return change(() -> administrators.appoint(person));
  }

  @POST
  @Path("/admin/people/{person}/remove-administrator")
  @Allow(Right.ADMINISTER)
  @Operation(
      summary = "Take the administrator's role from somebody, unless they are the last",
      description =
          "They keep their roles in clubs. The tokens and invitations that those roles would not let them make end, and so do all password reset links.")
  @APIResponseSchema(value = LoginView.class, responseCode = "200")
  public Response removeAdministrator(@RestPath UUID person) {
    return change(() -> administrators.remove(person));
  }

  @POST
  @Path("/admin/people/{person}/hand-over")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Make somebody an administrator, and stop being one")
  @APIResponseSchema(value = LoginView.class, responseCode = "200")
  public Response handOverAdministration(@RestPath UUID person) {
    return change(() -> administrators.handOver(person));
  }

  @POST
  @Path("/admin/people/{person}/reset-links")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Make a link, good for an hour, with which somebody chooses a new password")
  @APIResponseSchema(value = OneTimeLink.class, responseCode = "201")
  public Response createResetLink(@RestPath UUID person) {
    return link(() -> administrators.resetLink(person));
  }

  @POST
  @Path("/admin/invitations")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Make a link, good for a day, that creates another administrator")
  @APIResponseSchema(value = OneTimeLink.class, responseCode = "201")
  public Response inviteAdministrator() {
    return link(administrators::invite);
  }

  @POST
  @Path("/admin/invitations/revoke")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Revoke every invitation to be an administrator")
  @APIResponseSchema(value = KeysApi.Revoked.class, responseCode = "200")
  public Response revokeAdministratorInvitations() {
    return writes.once(
        "", author -> Writes.Answer.ok(new KeysApi.Revoked(administrators.revokeInvitations())));
  }

  private Response change(Supplier<Person> work) {
    return writes.once("", author -> Writes.Answer.ok(LoginView.of(work.get())));
  }

  private Response link(Supplier<AccessKey.Issued> make) {
    return writes.once(
        "",
        author -> {
          AccessKey.Issued issued = make.get();
          Instant expiresAt = requireNonNull(issued.key().expiresAt);
          String url = publicUrl.of(PagePath.link(issued.secret()));
          return new Writes.Answer(
              201,
              null,
              new OneTimeLink(expiresAt, url, QrCode.of(url)),
              new OneTimeLink(expiresAt, null, null));
        });
  }
}
