package org.faanbook.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.faanbook.access.Cookies;
import org.faanbook.access.Credentials;
import org.faanbook.access.Scope;
import org.faanbook.access.Viewer;
import org.faanbook.web.Followed;
import org.faanbook.web.Frame;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/**
 * Answers a live page's poll with 204, on the event loop, if nothing that the page shows has
 * changed. It does so only for a browser that was lately given that page, so it tells outsiders
 * nothing.
 */
@ApplicationScoped
class UnchangedPages {
  private static final int PRIORITY_BEFORE_SHARED_PAGES = 600;
  private static final int MAX_FOLLOWERS = 20_000;
  private static final int MAX_ADDRESS = 1_000;
  private static final Duration MAX_AGE = Duration.ofMinutes(10);
  private static final Pattern SEQ = Pattern.compile("\\d{1,18}");

  private final Cache<Follower, Page> pages =
      Caffeine.newBuilder().maximumSize(MAX_FOLLOWERS).expireAfterWrite(MAX_AGE).build();
  private final ClubWatcher clubs;
  private final Viewer viewer;
  private final Followed followed;

  private record Follower(String address, Credentials credentials) {
    static Follower of(HttpServerRequest request) {
      return new Follower(Frame.without(request.uri(), "since"), Cookies.credentialsOf(request));
    }
  }

  /**
   * A page as it was last given.
   *
   * @param players null if any event can change it
   */
  record Page(UUID club, long seq, @Nullable Set<UUID> players) {}

  UnchangedPages(ClubWatcher clubs, Viewer viewer, Followed followed) {
    this.clubs = clubs;
    this.viewer = viewer;
    this.followed = followed;
  }

  /** The length of the log that a poll's sender already shows. */
  static OptionalLong since(HttpServerRequest request) {
    String since = request.getParam("since");
    return since != null && SEQ.matcher(since).matches()
        ? OptionalLong.of(Long.parseLong(since))
        : OptionalLong.empty();
  }

  static void answer(RoutingContext exchange) {
    exchange.put(Metrics.ROUTE, "SharedPages.unchanged");
    exchange.response().setStatusCode(204).putHeader(HttpHeaders.CACHE_CONTROL, "no-store").end();
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, PRIORITY_BEFORE_SHARED_PAGES);
  }

  @ServerResponseFilter
  void rememberRendered(RoutingContext exchange, ContainerResponseContext response) {
    HttpServerRequest request = exchange.request();
    boolean rendered = response.getStatus() == 200;
    if (viewer.scope().isPresent()
        && (rendered || response.getStatus() == 204)
        && (followed.players() != null || since(request).isPresent())) {
      remember(request, rendered());
    }
  }

  /** The page that this request's route has made. */
  Page rendered() {
    Scope scope = viewer.scope().orElseThrow();
    return new Page(scope.club(), scope.seq(), followed.players());
  }

  void remember(HttpServerRequest request, Page page) {
    if (isBrowsersRead(request) && request.uri().length() <= MAX_ADDRESS) {
      pages.put(Follower.of(request), page);
    }
  }

  static boolean isBrowsersRead(HttpServerRequest request) {
    return request.method().equals(HttpMethod.GET)
        && AuthorizationFilter.bearer(request.getHeader(HttpHeaders.AUTHORIZATION)).isEmpty();
  }

  private void admit(RoutingContext exchange) {
    HttpServerRequest request = exchange.request();
    OptionalLong since = isBrowsersRead(request) ? since(request) : OptionalLong.empty();
    Page page = since.isPresent() ? pages.getIfPresent(Follower.of(request)) : null;
    if (page == null) {
      exchange.next();
      return;
    }
    // The browser's rights were checked when it was given the page, and a later event may end them.
    EventLoop.then(
        exchange,
        clubs.newsOf(page.club(), exchange),
        news -> {
          if (news.changed(page.players(), since.getAsLong())
              || news.changed(page.players(), page.seq())) {
            exchange.next();
          } else {
            answer(exchange);
          }
        });
  }
}
