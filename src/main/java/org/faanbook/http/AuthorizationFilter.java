package org.faanbook.http;

import io.quarkus.hibernate.orm.panache.Panache;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.faanbook.access.Allow;
import org.faanbook.access.Caller;
import org.faanbook.access.Callers;
import org.faanbook.access.Cookies;
import org.faanbook.access.Right;
import org.faanbook.access.Scope;
import org.faanbook.access.Secrets;
import org.faanbook.access.Viewer;
import org.faanbook.app.Ids;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.TableRows;
import org.faanbook.text.Fault;
import org.faanbook.text.Language;
import org.faanbook.text.Refusal;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/**
 * Identifies the caller and enforces each route's {@link Allow}, before the request's body is read.
 */
class AuthorizationFilter {
  static final String BEARER = "Bearer";

  private static final Pattern ID = Pattern.compile(Ids.PATTERN);

  private final Viewer viewer;
  private final Cookies cookies;
  private final Secrets secrets;

  AuthorizationFilter(Viewer viewer, Cookies cookies, Secrets secrets) {
    this.viewer = viewer;
    this.cookies = cookies;
    this.secrets = secrets;
  }

  /**
   * Takes the language from {@code ?lang=}, or else from the cookie that holds the last choice, or
   * else from Accept-Language.
   */
  @ServerRequestFilter(preMatching = true)
  void chooseLanguage(HttpServerRequest request) {
    Optional<Language> chosen = Language.preferred(request.getParam("lang"));
    chosen.ifPresent(cookies::keepLanguage);
    viewer.speak(chosen.orElseGet(() -> Cookies.languageOf(request)));
  }

  @ServerRequestFilter
  Optional<Response> admit(ContainerRequestContext request, ResourceInfo route) {
    Allow allow = route.getResourceMethod().getAnnotation(Allow.class);
    if (allow == null) {
      throw Fault.FORBIDDEN.because("request.forbidden");
    }
    Right right = allow.value();
    Optional<String> bearer = bearer(request.getHeaderString(HttpHeaders.AUTHORIZATION));
    boolean writes = !List.of("GET", "HEAD").contains(request.getMethod());
    if (writes && right == Right.ANYONE) {
      // These routes need no caller: pricing a hand or planning seats stores nothing, and the sign-
      // in forms check their own CSRF token.
      return Optional.empty();
    }
    // These few reads need no snapshot, and a transaction would double their cost.
    Optional<Scope> scope = identify(request.getUriInfo(), bearer, allow, writes);
    Panache.getEntityManager().clear();
    if (!viewer.may(right)) {
      // A private club looks to outsiders like one that does not exist.
      throw right == Right.READ ? NotFound.error() : Fault.FORBIDDEN.because(whyRefused(right));
    }
    // The account forms send the CSRF token as a form field, and their routes check it.
    if (writes && bearer.isEmpty() && right != Right.SIGNED_IN) {
      cookies.requireCsrfToken(request.getHeaderString(Cookies.CSRF_HEADER));
    }
    // Live pages poll every second with the length of the log that they show. If it has not grown,
    // 204 saves rendering the page.
    String since = request.getUriInfo().getQueryParameters().getFirst("since");
    return scope
        .filter(found -> !writes && Long.toString(found.seq()).equals(since))
        .map(same -> Response.noContent().build());
  }

  /** Responses are not cached by default, because a viewer's rights can change at any moment. */
  @ServerResponseFilter
  void forbidCaching(ContainerResponseContext response) {
    if (!response.getHeaders().containsKey(HttpHeaders.CACHE_CONTROL)) {
      response.getHeaders().putSingle(HttpHeaders.CACHE_CONTROL, "no-store");
    }
  }

  private Optional<Scope> identify(
      UriInfo uri, Optional<String> bearer, Allow allow, boolean writes) {
    Right right = allow.value();
    Caller caller =
        bearer.isPresent()
            ? Callers.bearing(bearer.get(), secrets)
                .orElseThrow(AuthorizationFilter::unauthenticated)
            : Callers.holding(cookies.credentials());
    viewer.identify(caller);
    if (right.needsCredentials() && caller instanceof Caller.Nobody) {
      throw unauthenticated();
    }
    String id = uri.getPathParameters().getFirst("id");
    if (id == null) {
      return Optional.empty();
    }
    BelongsToClub row = ID.matcher(id).matches() ? find(allow, UUID.fromString(id)) : null;
    if (row == null) {
      throw NotFound.error();
    }
    Scope scope = Scope.of(row, caller, writes);
    viewer.enter(scope);
    // A route is closed unless it says otherwise, so that a new one cannot give results away by
    // oversight.
    boolean outsider = viewer.may(right) && !viewer.may(Right.SCORE);
    if (!allow.whileHidden() && outsider && row.touchesHiddenResults()) {
      throw Fault.RESULTS_HIDDEN.because("ranking.hidden");
    }
    return Optional.of(scope);
  }

  /**
   * Reads an Authorization header. Another scheme is ignored, because it may be meant for a proxy
   * in front.
   */
  static Optional<String> bearer(@Nullable String authorization) {
    return Optional.ofNullable(authorization)
        .filter(header -> header.regionMatches(true, 0, BEARER + " ", 0, BEARER.length() + 1))
        .map(header -> header.substring(BEARER.length()).strip());
  }

  /** A phone at a table is told to scan again, because its link may have been revoked. */
  private String whyRefused(Right right) {
    boolean atTable = List.of(Right.SCORE, Right.RUN_TABLE, Right.ROOM).contains(right);
    return atTable && viewer.caller() instanceof Caller.Phone
        ? "access.scan-again"
        : "request.forbidden";
  }

  private static @Nullable BelongsToClub find(Allow allow, UUID id) {
    if (allow.id() == GameRow.class) {
      TableRows.loadGame(id);
    }
    return Panache.getEntityManager().find(allow.id(), id);
  }

  private static Refusal unauthenticated() {
    return Fault.UNAUTHENTICATED.because("request.needs-token");
  }
}
