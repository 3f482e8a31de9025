package org.faanbook.http;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.access.Cookies;
import org.faanbook.access.Viewer;
import org.faanbook.app.Ids;
import org.faanbook.text.Language;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/**
 * Caches a competition's pages, which look the same to everyone who has not signed in. The first
 * request is rendered as usual, through the {@link AuthorizationFilter}. Later ones get a copy
 * until the club's log grows.
 */
@ApplicationScoped
class SharedPages {
  private static final Pattern PAGE =
      Pattern.compile("/competitions/(" + Ids.PATTERN + ")(?:/[a-z0-9/-]{1,80})?");
  private static final Pattern QUERY =
      Pattern.compile("((?:page|round)=\\d{1,6})?&?(?:since=(\\d{1,18}))?");
  private static final String RENDERING = "faanbook.rendering";
  private static final int PRIORITY_AFTER_REQUEST_LIMITS = 500;
  private static final int MAX_BYTES = 16 << 20;
  private static final int TIMEOUT_SECONDS = 10;

  /** Copies also expire, because a rebuild can change a page without adding an event. */
  private static final Duration MAX_AGE = Duration.ofSeconds(5);

  private final Cache<Key, PageCopy> copies =
      Caffeine.newBuilder()
          .expireAfterWrite(MAX_AGE)
          .maximumWeight(MAX_BYTES)
          .<Key, PageCopy>weigher((key, copy) -> copy.bytes())
          .build();
  private final Map<Key, Rendering> renderings = new ConcurrentHashMap<>();
  private final LogLengths lengths;
  private final Viewer viewer;

  private record Key(String path, @Nullable String query, Language language) {}

  /**
   * A page that one request is rendering while others wait. The future is true if a copy was
   * stored.
   */
  private record Rendering(Key key, CompletableFuture<Boolean> done) {}

  SharedPages(LogLengths lengths, Viewer viewer) {
    this.viewer = viewer;
    this.lengths = lengths;
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, PRIORITY_AFTER_REQUEST_LIMITS);
  }

  @ServerResponseFilter
  void keep(RoutingContext exchange, ContainerResponseContext response) {
    Rendering rendering = exchange.get(RENDERING);
    if (rendering == null) {
      return;
    }
    if (response.getStatus() == 200 && response.getEntity() instanceof String html) {
      // The copy is stamped with the length that AuthorizationFilter read. The length from before
      // this request waited may be out of date.
      copies.put(rendering.key(), PageCopy.of(viewer.scope().orElseThrow().seq(), html));
      finish(rendering, true);
    } else {
      finish(rendering, false);
    }
  }

  private void admit(RoutingContext exchange) {
    HttpServerRequest request = exchange.request();
    Matcher page = PAGE.matcher(request.path());
    Matcher query = QUERY.matcher(requireNonNullElse(request.query(), ""));
    if (!request.method().equals(HttpMethod.GET)
        || !page.matches()
        || !query.matches()
        || request.headers().contains(HttpHeaders.AUTHORIZATION)) {
      exchange.next();
      return;
    }
    then(
        exchange,
        lengths.of(UUID.fromString(page.group(1))),
        length -> {
          if (length.isPresent() && Long.toString(length.getAsLong()).equals(query.group(2))) {
            exchange.put(Metrics.ROUTE, "SharedPages.unchanged");
            exchange
                .response()
                .setStatusCode(204)
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .end();
          } else if (length.isEmpty() || Cookies.hasLogin(request)) {
            exchange.next();
          } else {
            serve(
                exchange,
                new Key(request.path(), query.group(1), Cookies.languageOf(request)),
                length.getAsLong());
          }
        });
  }

  private void serve(RoutingContext exchange, Key key, long seq) {
    PageCopy copy = copies.getIfPresent(key);
    if (copy != null && copy.seq() >= seq) {
      exchange.put(Metrics.ROUTE, "SharedPages.copy");
      copy.send(exchange);
      return;
    }
    Rendering mine = new Rendering(key, new CompletableFuture<>());
    Rendering other = renderings.putIfAbsent(key, mine);
    if (other == null) {
      // The timer releases the waiting requests if this one never reaches the response filter.
      exchange
          .vertx()
          .setTimer(TimeUnit.SECONDS.toMillis(TIMEOUT_SECONDS), timer -> finish(mine, false));
      exchange.put(RENDERING, mine).next();
    } else {
      then(
          exchange,
          other.done(),
          copied -> {
            if (copied) {
              serve(exchange, key, seq);
            } else {
              exchange.next();
            }
          });
    }
  }

  private void finish(Rendering rendering, boolean copied) {
    renderings.remove(rendering.key(), rendering);
    rendering.done().complete(copied);
  }

  /** Continues on the request's own event loop once the future completes. */
  private static <T> void then(
      RoutingContext exchange, CompletableFuture<T> future, Consumer<T> next) {
    io.vertx.core.Future.fromCompletionStage(future, Vertx.currentContext())
        .onSuccess(next::accept)
        .onFailure(exchange::fail);
  }
}
