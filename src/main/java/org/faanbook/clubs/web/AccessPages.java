package org.faanbook.clubs.web;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Allow;
import org.faanbook.access.Callers;
import org.faanbook.access.Cookies;
import org.faanbook.access.Logins;
import org.faanbook.access.Person;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.app.PagePath;
import org.faanbook.app.ReadTransaction;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Signing in and out, and the links that let people in. These forms work without JavaScript. */
@Path("/")
@Produces(PageRenderer.HTML)
public class AccessPages {
  private static final String PASSWORD_CHANGED = "/account/password-changed";

  private final PageRenderer pages;
  private final Viewer viewer;
  private final Cookies cookies;
  private final Logins logins;
  private final HttpServerRequest request;

  AccessPages(
      PageRenderer pages,
      Viewer viewer,
      Cookies cookies,
      Logins logins,
      HttpServerRequest request) {
    this.pages = pages;
    this.viewer = viewer;
    this.cookies = cookies;
    this.logins = logins;
    this.request = request;
  }

  /** All the fields of these forms. Each form sends only some of them. */
  public static class Filled {
    @RestForm
    @DefaultValue("")
    public String csrf = "";

    @RestForm
    @DefaultValue("")
    public String name = "";

    @RestForm
    @DefaultValue("")
    public String password = "";

    @RestForm
    @DefaultValue("")
    public String old = "";
  }

  @CheckedTemplate(basePath = "access")
  static class Templates {
    static native TemplateInstance signIn(Frame frame, String name, @Nullable Message problem);

    static native TemplateInstance link(
        Frame frame,
        Message note,
        boolean asksName,
        boolean invitation,
        String name,
        @Nullable Message problem);

    static native TemplateInstance account(Frame frame, @Nullable Message problem);
  }

  @GET
  @Path("sign-in")
  @Allow(Right.ANYONE)
  public String signInForm(@RestQuery @DefaultValue("/") String next) {
    return signInPage("", HandedLinks.adviceFor(next));
  }

  @POST
  @Path("sign-in")
  @Allow(Right.ANYONE)
  public Response signIn(@BeanParam Filled form, @RestQuery @DefaultValue("/") String next) {
    return submit(
        form,
        () -> {
          cookies.keepLogin(logins.signIn(form.name, form.password, address()));
          // Only a path on this site is followed. Otherwise a link could send somebody to another
          // site as soon as they have signed in.
          return next.matches("/(?![/\\\\])[!-~]*") ? next : "/";
        },
        problem -> signInPage(form.name, problem));
  }

  @POST
  @Path("sign-out")
  @Allow(Right.ANYONE)
  public Response signOut(@BeanParam Filled form) {
    cookies.requireCsrfToken(form.csrf);
    logins.signOut(cookies.login());
    cookies.forgetCredentials();
    return PageRenderer.redirect("/");
  }

  @GET
  @Path("account")
  @Allow(Right.SIGNED_IN)
  public String account() {
    return accountPage(null);
  }

  @POST
  @Path("account")
  @Allow(Right.SIGNED_IN)
  public Response changePassword(@BeanParam Filled form) {
    return submit(
        form,
        () -> {
          cookies.keepLogin(
              logins.changePassword(
                  requireNonNull(viewer.name()), form.old, form.password, address()));
          return PASSWORD_CHANGED;
        },
        this::accountPage);
  }

  /** A one-time link is used up only by its form, as chat apps open links to preview them. */
  @GET
  @Path("link/{secret}")
  @Allow(Right.ANYONE)
  public Response open(@RestPath String secret) {
    AccessKey key = ReadTransaction.read(() -> Logins.link(secret));
    if (key.kind == AccessKey.KeyKind.DEMO_SIGN_IN) {
      cookies.keepLogin(logins.signInToDemo());
      return PageRenderer.redirect("/");
    }
    return HandedLinks.follow(key, secret, cookies)
        .orElseGet(() -> Response.ok(linkPage(key, "", null)).build());
  }

  @POST
  @Path("link/{secret}")
  @Allow(Right.ANYONE)
  public Response redeem(@RestPath String secret, @BeanParam Filled form) {
    AccessKey key = ReadTransaction.read(() -> Logins.accountLink(secret));
    UUID person = ReadTransaction.read(() -> Callers.holding(cookies.credentials())).person();
    return submit(
        form,
        () -> {
          if (person != null && key.kind == AccessKey.KeyKind.INVITATION) {
            logins.accept(secret, person);
          } else {
            cookies.keepLogin(logins.redeem(secret, form.name, form.password));
          }
          if (key.kind == AccessKey.KeyKind.PASSWORD_RESET) {
            return PASSWORD_CHANGED;
          }
          return key.clubId == null ? "/" : PagePath.club(key.clubId);
        },
        problem -> linkPage(key, form.name, problem));
  }

  /** Goes on to the path that the work returns, or shows the form again with the reason. */
  private Response submit(Filled form, Supplier<String> work, Function<Message, String> again) {
    try {
      cookies.requireCsrfToken(form.csrf);
      return PageRenderer.redirect(work.get());
    } catch (Refusal refusal) {
      return Response.status(refusal.fault().status())
          .entity(again.apply(refusal.reason()))
          .build();
    }
  }

  private String signInPage(String name, @Nullable Message problem) {
    return pages.render(
        Templates.signIn(pages.outsideClubs(Message.of("access.sign-in"), false), name, problem));
  }

  private String accountPage(@Nullable Message problem) {
    return pages.render(
        Templates.account(pages.outsideClubs(Message.of("access.account"), false), problem));
  }

  private String linkPage(AccessKey key, String name, @Nullable Message problem) {
    return pages.show(
        () -> {
          boolean reset = key.kind == AccessKey.KeyKind.PASSWORD_RESET;
          String words = "access." + key.kind.id();
          String subject =
              key.clubId != null
                  ? ClubRow.get(key.clubId).name
                  : key.personId != null ? Person.get(key.personId).name : "";
          return Templates.link(
              pages.outsideClubs(Message.of(words, subject), false),
              Message.of(words + "-note", subject),
              !reset,
              key.kind == AccessKey.KeyKind.INVITATION,
              name,
              problem);
        });
  }

  private String address() {
    return request.remoteAddress().hostAddress();
  }
}
