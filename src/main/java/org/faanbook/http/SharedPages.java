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
 * A competition's pages look the same to everyone who has not signed in. One of them has the page
 * rendered, in the usual way and past the {@link AuthorizationFilter}; the others get a copy for as
 * long as the club's log has not grown.
 */
@ApplicationScoped
class SharedPages {
  private static final Pattern PAGE =
      Pattern.compile("/competitions/(" + Ids.PATTERN + ")(?:/[a-z0-9/-]{1,80})?");
  private static final Pattern QUERY =
      Pattern.compile("((?:page|round)=\\d{1,6})?&?(?:since=(\\d{1,18}))?");
  private static final String RENDERING = "faanbook.rendering";
  private static final int AFTER_THE_FRONT_DOOR = 500;
  private static final int MAX_BYTES = 16 << 20;
  private static final int SECONDS_TO_WAIT = 10;

  /** A rebuild can mend a page without adding an event. */
  private static final Duration LIFE = Duration.ofSeconds(5);

  private final Cache<Key, PageCopy> copies =
      Caffeine.newBuilder()
          .expireAfterWrite(LIFE)
          .maximumWeight(MAX_BYTES)
          .<Key, PageCopy>weigher((key, copy) -> copy.bytes())
          .build();
  private final Map<Key, Rendering> renderings = new ConcurrentHashMap<>();
  private final LogLengths lengths;
  private final Viewer viewer;

  private record Key(String path, @Nullable String query, Language language) {}

  /** The future says whether there came a copy. */
  private record Rendering(Key key, CompletableFuture<Boolean> done) {}

  SharedPages(LogLengths lengths, Viewer viewer) {
    this.viewer = viewer;
    this.lengths = lengths;
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, AFTER_THE_FRONT_DOOR);
  }

  @ServerResponseFilter
  void keep(RoutingContext exchange, ContainerResponseContext response) {
    Rendering rendering = exchange.get(RENDERING);
    if (rendering == null) {
      return;
    }
    if (response.getStatus() == 200 && response.getEntity() instanceof String html) {
      // As the gate found the log. This request may have waited, and its own question be long out
      // of date.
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
      // The request may never reach the response filter, and those who wait must not wait for ever.
      exchange
          .vertx()
          .setTimer(TimeUnit.SECONDS.toMillis(SECONDS_TO_WAIT), timer -> finish(mine, false));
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

  /** Goes on in the request's own thread. */
  private static <T> void then(
      RoutingContext exchange, CompletableFuture<T> future, Consumer<T> next) {
    io.vertx.core.Future.fromCompletionStage(future, Vertx.currentContext())
        .onSuccess(next::accept)
        .onFailure(exchange::fail);
  }
}
