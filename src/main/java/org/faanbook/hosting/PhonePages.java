package org.faanbook.hosting;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.access.Allow;
import org.faanbook.access.Caller;
import org.faanbook.access.Cookies;
import org.faanbook.access.NetworkAddress;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.Viewer;
import org.faanbook.api.QrCode;
import org.faanbook.app.QueryValues;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.web.Frame;
import org.faanbook.web.PageRenderer;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** "Connect phones": the address in QR codes, a code to test it with, and what to try. */
@Path("/")
@Produces(PageRenderer.HTML)
public class PhonePages {
  private static final String PATH = "/connect-phones";

  private final PageRenderer pages;
  private final Viewer viewer;
  private final Cookies cookies;
  private final PublicUrl publicUrl;
  private final PhoneAddress address;
  private final TestCodes codes;

  PhonePages(
      PageRenderer pages,
      Viewer viewer,
      Cookies cookies,
      PublicUrl publicUrl,
      PhoneAddress address,
      TestCodes codes) {
    this.pages = pages;
    this.viewer = viewer;
    this.cookies = cookies;
    this.publicUrl = publicUrl;
    this.address = address;
    this.codes = codes;
  }

  /** A test code, and whether a phone has opened it. */
  public record TestModel(UUID code, String url, QrCode qr, boolean reached) {}

  /**
   * The address in links.
   *
   * @param local the address to use on this machine, or null if a setting fixes the address
   * @param previous null unless it has just changed
   * @param chosen empty while it follows the default route
   */
  public record AddressModel(
      String url,
      boolean loopback,
      @Nullable String local,
      @Nullable String previous,
      List<NetworkAddress> choices,
      String chosen) {}

  @CheckedTemplate(basePath = "hosting")
  static class Templates {
    static native TemplateInstance phones(Frame frame, AddressModel address, TestModel test);

    static native TemplateInstance reached(Frame frame, boolean phone);
  }

  /** The page asks again with its code every two seconds. */
  @GET
  @Path("connect-phones")
  @Allow(Right.SIGNED_IN)
  public String connect(@RestQuery @DefaultValue("") String code) {
    requireOrganiser();
    Optional<UUID> shown = QueryValues.id("code", code).filter(codes::isKnown);
    if (shown.isEmpty()) {
      address.look();
    }
    UUID test = shown.orElseGet(codes::issue);
    String url = publicUrl.of("/phone-test/" + test);
    List<NetworkAddress> choices = publicUrl.choices();
    return pages.render(
        Templates.phones(
            pages.outsideClubs(Message.of("phones.title"), false),
            new AddressModel(
                publicUrl.of("/"),
                publicUrl.isLoopback(),
                publicUrl.followsNetwork() ? publicUrl.local("/") : null,
                address.recentChange().map(PhoneAddress.Change::from).orElse(null),
                choices,
                choices.stream()
                    .map(NetworkAddress::host)
                    .filter(address.chosen()::equals)
                    .findAny()
                    .orElse("")),
            new TestModel(test, url, QrCode.of(url), codes.isReached(test))));
  }

  /** Chooses the address if the form has one, and otherwise dismisses the warning of a change. */
  @POST
  @Path("connect-phones")
  @Allow(Right.SIGNED_IN)
  public Response choose(@RestForm @DefaultValue("") String csrf, @RestForm @Nullable String host) {
    cookies.requireCsrfToken(csrf);
    requireOrganiser();
    if (host == null) {
      address.dismissChange();
    } else {
      address.choose(host.equals("automatic") ? "" : host);
    }
    return PageRenderer.redirect(PATH);
  }

  @GET
  @Path("phone-test/{code}")
  @Allow(Right.ANYONE)
  public String test(@RestPath UUID code, HttpServerRequest request) {
    // A request from this machine passes no firewall and no wifi, so it proves nothing. Where a
    // setting gives the address, a proxy on this machine may have passed it on.
    boolean own =
        (publicUrl.followsNetwork() || publicUrl.isLoopback())
            && request.remoteAddress().hostAddress().equals(request.localAddress().hostAddress());
    if (!own) {
      codes.reach(code);
    }
    return pages.render(
        Templates.reached(pages.outsideClubs(Message.of("phones.test-title"), false), !own));
  }

  /** Somebody who has been removed from every club still has an account. */
  private void requireOrganiser() {
    if (viewer.caller() instanceof Caller.SignedIn person
        && !person.administrator()
        && person.roles().isEmpty()) {
      throw Fault.FORBIDDEN.because("request.forbidden");
    }
  }
}
