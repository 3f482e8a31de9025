package org.faanbook.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.faanbook.access.Secrets;
import org.faanbook.api.MetricLabel;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Times every request, and keeps {@code /q/metrics} from whoever has no token for it. */
@ApplicationScoped
class Metrics {
  /** The key under which a request carries the name of what answered it. */
  static final String ROUTE = "faanbook.route";

  private static final int BEFORE_THE_FRONT_DOOR = 2_000;
  private static final Duration[] BUCKETS =
      IntStream.of(10, 50, 250, 1_000, 5_000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

  private final Map<Kind, Timer> timers = new ConcurrentHashMap<>();
  private final MeterRegistry registry;
  private final Secrets secrets;

  /** Never the address itself, which may be a secret link or an unlisted club. */
  private record Kind(String route, int status) {}

  Metrics(MeterRegistry registry, Secrets secrets) {
    this.registry = registry;
    this.secrets = secrets;
  }

  void install(@Observes Filters filters) {
    filters.register(this::time, BEFORE_THE_FRONT_DOOR);
    filters.register(this::guard, 1);
  }

  /** This runs first, so that a request that a later filter refuses still has its route's label. */
  @ServerRequestFilter(priority = Priorities.AUTHENTICATION - 1)
  void nameRoute(RoutingContext exchange, ResourceInfo route) {
    exchange.put(ROUTE, labelOf(route.getResourceMethod()));
  }

  static String labelOf(Method route) {
    MetricLabel kept = route.getAnnotation(MetricLabel.class);
    return kept == null
        ? route.getDeclaringClass().getSimpleName() + "." + route.getName()
        : kept.value();
  }

  private void time(RoutingContext exchange) {
    long start = System.nanoTime();
    exchange.addBodyEndHandler(
        sent ->
            timers
                .computeIfAbsent(
                    new Kind(exchange.get(ROUTE, "other"), exchange.response().getStatusCode()),
                    this::timer)
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
    exchange.next();
  }

  private Timer timer(Kind kind) {
    return Timer.builder("faanbook.requests")
        .description("Requests answered")
        .tags("route", kind.route(), "status", Integer.toString(kind.status()))
        .serviceLevelObjectives(BUCKETS)
        .register(registry);
  }

  private void guard(RoutingContext exchange) {
    if (!exchange.normalizedPath().startsWith("/q/metrics") || hasToken(exchange)) {
      exchange.next();
    } else {
      exchange
          .response()
          .setStatusCode(401)
          .putHeader(HttpHeaders.WWW_AUTHENTICATE, AuthorizationFilter.BEARER)
          .end();
    }
  }

  private boolean hasToken(RoutingContext exchange) {
    return AuthorizationFilter.bearer(exchange.request().getHeader(HttpHeaders.AUTHORIZATION))
        .filter(secrets::opensMetrics)
        .isPresent();
  }
}
