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

/** Times every request, and requires a token for {@code /q/metrics}. */
@ApplicationScoped
class Metrics {
  /** The key of the request attribute that holds the route's label. */
  static final String ROUTE = "faanbook.route";

  private static final int PRIORITY_BEFORE_REQUEST_LIMITS = 2_000;
  private static final Duration[] BUCKETS =
      IntStream.of(10, 50, 250, 1_000, 5_000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

  private final Map<TimerKey, Timer> timers = new ConcurrentHashMap<>();
  private final MeterRegistry registry;
  private final Secrets secrets;

  /**
   * The route is a label and never the request's address, which may reveal a secret link or an
   * unlisted club.
   */
  private record TimerKey(String route, int status) {}

  Metrics(MeterRegistry registry, Secrets secrets) {
    this.registry = registry;
    this.secrets = secrets;
  }

  void install(@Observes Filters filters) {
    filters.register(this::time, PRIORITY_BEFORE_REQUEST_LIMITS);
    filters.register(this::requireToken, 1);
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
                    new TimerKey(exchange.get(ROUTE, "other"), exchange.response().getStatusCode()),
                    this::timer)
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
    exchange.next();
  }

  private Timer timer(TimerKey kind) {
    return Timer.builder("faanbook.requests")
        .description("Requests answered")
        .tags("route", kind.route(), "status", Integer.toString(kind.status()))
        .serviceLevelObjectives(BUCKETS)
        .register(registry);
  }

  private void requireToken(RoutingContext exchange) {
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
