package org.faanbook.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.faanbook.access.Allow;
import org.faanbook.access.Caller;
import org.faanbook.access.Cookies;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Right;
import org.faanbook.access.Scope;
import org.faanbook.access.Viewer;
import org.faanbook.app.Ids;
import org.faanbook.app.ReadTransaction;
import org.faanbook.club.Visibility;
import org.faanbook.http.Routes.Route;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.text.Language;
import org.faanbook.web.Notices;
import org.faanbook.web.PageRenderer;
import org.faanbook.web.Shared;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of the {@link Shared} pages. The first request for one is rendered as usual, through
 * the {@link AuthorizationFilter}. Later ones with the same rights get a copy until the page
 * changes.
 */
@ApplicationScoped
class SharedPages {
  private static final String RENDERING = "faanbook.rendering";
  private static final int PRIORITY_AFTER_REQUEST_LIMITS = 500;
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_IDS = 20_000;
  private static final int TIMEOUT_SECONDS = 10;
  private static final Pattern ID = Pattern.compile(Ids.PATTERN);

  /** Copies also expire, because a rebuild can change a page without adding an event. */
  private static final Duration MAX_AGE = Duration.ofSeconds(5);

  private final Cache<Key, PageCopy> copies =
      Caffeine.newBuilder()
          .expireAfterWrite(MAX_AGE)
          .maximumWeight(MAX_BYTES)
          .<Key, PageCopy>weigher((key, copy) -> copy.bytes())
          .build();
  private final ExecutorService finder = Executors.newSingleThreadExecutor();
  private final AsyncCache<UUID, UUID> clubsById =
      Caffeine.newBuilder().maximumSize(MAX_IDS).buildAsync();
  private final Map<Key, Rendering> renderings = new ConcurrentHashMap<>();
  private final List<Route> shared;
  private final ClubWatcher clubs;
  private final KnownCallers callers;
  private final UnchangedPages unchanged;
  private final PublicUrl publicUrl;
  private final Viewer viewer;

  /** Everything about a viewer that a shared page may depend on. */
  private record Audience(Set<Right> rights, boolean member, Language language) {
    static Audience of(Caller caller, UUID club, Visibility visibility, Language language) {
      Scope scope = new Scope(club, visibility, null, 0);
      Set<Right> rights = EnumSet.allOf(Right.class);
      rights.removeIf(right -> !caller.may(right, scope));
      return new Audience(rights, caller.phone().members().containsKey(club), language);
    }
  }

  private record Key(String address, Audience audience) {}

  /**
   * A page that one request is rendering while others wait. The future is false if it was refused,
   * as theirs will be.
   */
  private record Rendering(Key key, CompletableFuture<Boolean> done) {}

  private record Asked(UUID club, ClubNews news, Caller caller) {}

  SharedPages(
      Routes routes,
      ClubWatcher clubs,
      KnownCallers callers,
      UnchangedPages unchanged,
      PublicUrl publicUrl,
      Viewer viewer) {
    shared = routes.with(Shared.class);
    this.clubs = clubs;
    this.callers = callers;
    this.unchanged = unchanged;
    this.publicUrl = publicUrl;
    this.viewer = viewer;
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, PRIORITY_AFTER_REQUEST_LIMITS);
  }

  /** Another server's copies are not told, and lag until they expire. */
  void forget(@Observes(during = TransactionPhase.AFTER_SUCCESS) Notices.Changed changed) {
    copies.asMap().values().removeIf(copy -> copy.page().club().equals(changed.club()));
  }

  @PreDestroy
  void stop() {
    finder.shutdownNow();
  }

  @ServerResponseFilter
  void keep(RoutingContext exchange, ContainerResponseContext response) {
    Rendering rendering = exchange.get(RENDERING);
    if (rendering == null) {
      return;
    }
    if (response.getStatus() == 200 && response.getEntity() instanceof String html) {
      // The copy is filed under the rights that the route saw, which may have changed during the
      // wait.
      Scope scope = viewer.scope().orElseThrow();
      Audience audience =
          Audience.of(viewer.caller(), scope.club(), scope.visibility(), viewer.language());
      copies.put(
          new Key(rendering.key().address(), audience), PageCopy.of(unchanged.rendered(), html));
      finish(rendering, true);
    } else {
      finish(rendering, response.getStatus() == 204);
    }
  }

  private void admit(RoutingContext exchange) {
    if (UnchangedPages.isBrowsersRead(exchange.request())) {
      for (Route route : shared) {
        Matcher path = route.path().matcher(exchange.normalizedPath());
        if (path.matches() && ID.matcher(path.group(1)).matches()) {
          String address = addressOf(exchange, route);
          exchange.put(PageRenderer.ADDRESS, address);
          EventLoop.then(
              exchange,
              ask(exchange, route, UUID.fromString(path.group(1))),
              asked -> serve(exchange, address, asked));
          return;
        }
      }
    }
    exchange.next();
  }

  /** Leaves out what the route does not read, such as the tracking that chat apps add to a link. */
  private static String addressOf(RoutingContext exchange, Route route) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    for (String name : route.parameters()) {
      for (String value :
          exchange.request().params().entries().stream()
              .filter(each -> each.getKey().equals(name))
              .map(Map.Entry::getValue)
              .toList()) {
        query.add(name + "=" + URLEncoder.encode(value, UTF_8));
      }
    }
    return exchange.normalizedPath() + query;
  }

  private CompletableFuture<Asked> ask(RoutingContext exchange, Route route, UUID id) {
    HttpServerRequest request = exchange.request();
    CompletableFuture<Caller> caller =
        callers.holding(Cookies.credentialsOf(request), UnchangedPages.since(request).isPresent());
    return clubsById
        .get(
            id,
            (unknown, executor) -> CompletableFuture.supplyAsync(() -> clubOf(route, id), finder))
        .thenCompose(
            club ->
                clubs
                    .newsOf(requireNonNull(club), exchange)
                    .thenCombine(caller, (news, who) -> new Asked(club, news, who)));
  }

  private static @Nullable UUID clubOf(Route route, UUID id) {
    Class<? extends BelongsToClub> type = route.method().getAnnotation(Allow.class).id();
    return ReadTransaction.read(
            () ->
                Optional.ofNullable(Panache.getEntityManager().find(type, id))
                    .map(BelongsToClub::club))
        .orElse(null);
  }

  private void serve(RoutingContext exchange, String address, Asked asked) {
    Optional<Language> chosen = Language.preferred(exchange.request().getParam("lang"));
    Audience audience =
        Audience.of(
            asked.caller(),
            asked.club(),
            asked.news().visibility(),
            chosen.orElseGet(() -> Cookies.languageOf(exchange.request())));
    Key key = new Key(address, audience);
    PageCopy copy = copies.getIfPresent(key);
    if (!audience.rights().contains(Right.READ)) {
      exchange.next();
    } else if (UnchangedPages.since(exchange.request())
        .equals(OptionalLong.of(asked.news().seq()))) {
      UnchangedPages.answer(exchange);
    } else if (copy == null || !copy.isCurrent(asked.news())) {
      render(exchange, key, asked);
    } else {
      Cookies cookies = new Cookies(exchange, publicUrl);
      chosen.ifPresent(cookies::keepLanguage);
      if (!(asked.caller() instanceof Caller.Nobody)) {
        cookies.csrfToken();
      }
      send(exchange, copy);
    }
  }

  private void send(RoutingContext exchange, PageCopy copy) {
    OptionalLong since = UnchangedPages.since(exchange.request());
    if (since.isPresent() || copy.page().players() != null) {
      unchanged.remember(exchange.request(), copy.page());
    }
    if (since.equals(OptionalLong.of(copy.page().seq()))) {
      UnchangedPages.answer(exchange);
    } else {
      exchange.put(Metrics.ROUTE, "SharedPages.copy");
      copy.send(exchange);
    }
  }

  private void render(RoutingContext exchange, Key key, Asked asked) {
    Rendering mine = new Rendering(key, new CompletableFuture<>());
    Rendering other = renderings.putIfAbsent(key, mine);
    if (other == null) {
      // The timer releases the waiting requests if this one never reaches the response filter.

      exchange
          .vertx()
          .setTimer(TimeUnit.SECONDS.toMillis(TIMEOUT_SECONDS), late -> finish(mine, true));

      exchange.put(RENDERING, mine).next();
    } else {
      EventLoop.then(
          exchange,
          other.done(),
          again -> {
            if (again) {
              serve(exchange, key.address(), asked);
            } else {
              exchange.next();
            }
          });
    }
  }

  private void finish(Rendering rendering, boolean tryAgain) {
    renderings.remove(rendering.key(), rendering);
    rendering.done().complete(tryAgain);
  }
}
