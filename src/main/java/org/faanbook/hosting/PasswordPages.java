package org.faanbook.hosting;

import static java.util.Objects.requireNonNull;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Cookies;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** Confirms a new password, and offers to end the tokens that were made under the old one. */
@Path("/account/password-changed")
@Produces(PageRenderer.HTML)
public class PasswordPages {
  private static final String OWN_KEYS = "personId = ?1 and kind in ?2";
  private static final List<AccessKey.KeyKind> LET_OTHERS_IN =
      List.of(AccessKey.KeyKind.API_TOKEN, AccessKey.KeyKind.INVITATION);

  private final PageRenderer pages;
  private final Viewer viewer;
  private final Cookies cookies;

  PasswordPages(PageRenderer pages, Viewer viewer, Cookies cookies) {
    this.pages = pages;
    this.viewer = viewer;
    this.cookies = cookies;
  }

  /** A token, or an invitation if it has no label. */
  public record TokenModel(@Nullable String label, String club) {}

  @CheckedTemplate(basePath = "hosting")
  static class Templates {
    static native TemplateInstance password(Frame frame, List<TokenModel> tokens);
  }

  @GET
  @Allow(Right.SIGNED_IN)
  public String changed() {
    return pages.show(
        () ->
            Templates.password(
                pages.outsideClubs(Message.of("hosting.password-changed"), false),
                AccessKey.<AccessKey>list(
                        OWN_KEYS + " and (expiresAt is null or expiresAt > ?3) order by createdAt",
                        own(),
                        LET_OTHERS_IN,
                        Instant.now())
                    .stream()
                    .map(key -> new TokenModel(key.label, ClubRow.get(key.club()).name))
                    .toList()));
  }

  @POST
  @Allow(Right.SIGNED_IN)
  public Response endTokens(@RestForm @DefaultValue("") String csrf) {
    cookies.requireCsrfToken(csrf);
    QuarkusTransaction.requiringNew().run(() -> AccessKey.delete(OWN_KEYS, own(), LET_OTHERS_IN));
    return PageRenderer.redirect("/account/password-changed");
  }

  private UUID own() {
    return requireNonNull(viewer.caller().person());
  }
}
