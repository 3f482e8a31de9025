package org.faanbook.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Gives reads, refreshes, downloads and uploads a queue each, so that no number of them can starve
 * the writes or one another. Writes queue by club, in {@link org.faanbook.api.ClubQueues}.
 */
@ApplicationScoped
class RequestQueues {
  private static final int PRIORITY_AFTER_SHARED_PAGES = 100;
  private static final int CORES = Math.min(4, Runtime.getRuntime().availableProcessors());
  private static final int MAX_DOWNLOADS = 4;
  private static final int MAX_UPLOADS = 16;

  /** A read that takes longer goes on, but no longer holds up those behind it. */
  private static final long MAX_TURN_MILLIS = 1_000;

  private static final Duration MAX_DOWNLOAD_TIME = Duration.ofHours(2);
  private static final Pattern DOWNLOAD =
      Pattern.compile(".*(\\.csv|\\.xlsx|/archive|/backups/[^/]+)/?");
  private static final Pattern WITHOUT_DATABASE =
      Pattern.compile("/(q|assets|css|js)/.*|/[^/]+\\.(svg|png|js)");

  private final RequestQueue reads = new RequestQueue(2 * CORES);
  private final RequestQueue refreshes = new RequestQueue(Math.max(1, CORES / 2));
  private final RequestQueue downloads = new RequestQueue(MAX_DOWNLOADS);
  private final RequestQueue uploads = new RequestQueue(MAX_UPLOADS);
  private final Duration timeout;

  RequestQueues(@ConfigProperty(name = "quarkus.http.read-timeout") Duration timeout) {
    this.timeout = timeout;
  }

  void install(@Observes Filters filters) {
    filters.register(this::admit, PRIORITY_AFTER_SHARED_PAGES);
  }

  private void admit(RoutingContext exchange) {
    HttpServerRequest request = exchange.request();
    String path = exchange.normalizedPath();
    if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
      if (RequestLimitsFilter.takesUpload(path)) {
        uploads.enter(exchange, RequestQueues::runToTheEnd);
      } else {
        exchange.next();
      }
    } else if (WITHOUT_DATABASE.matcher(path).matches()) {
      exchange.next();
    } else if (DOWNLOAD.matcher(path).matches()) {
      downloads.enter(exchange, this::download);
    } else {
      // A table's phone polls the API, and somebody is waiting for it to show the last hand.
      boolean refresh = UnchangedPages.since(request).isPresent() && !path.startsWith("/api/");
      (refresh ? refreshes : reads).enter(exchange, RequestQueues::read);
    }
  }

  /** The turn ends when the answer begins, so that a slow phone does not keep it. */
  private static void read(RoutingContext exchange, Runnable done) {
    long timer = exchange.vertx().setTimer(MAX_TURN_MILLIS, late -> done.run());
    exchange.addHeadersEndHandler(
        begun -> {
          exchange.vertx().cancelTimer(timer);
          done.run();
        });
    exchange.next();
  }

  private static void runToTheEnd(RoutingContext exchange, Runnable done) {
    exchange.addEndHandler(ended -> done.run());
    exchange.next();
  }

  /** A download is cut off if its reader has taken nothing for a while, or never finishes. */
  private void download(RoutingContext exchange, Runnable done) {
    Instant deadline = Instant.now().plus(MAX_DOWNLOAD_TIME);
    AtomicLong written = new AtomicLong(-1);
    long timer =
        exchange
            .vertx()
            .setPeriodic(
                timeout.toMillis() / 2,
                check -> {
                  long now = exchange.response().bytesWritten();
                  boolean stalled =
                      written.getAndSet(now) == now && exchange.response().writeQueueFull();
                  if (stalled || Instant.now().isAfter(deadline)) {
                    cutOff(exchange);
                  }
                });
    runToTheEnd(
        exchange,
        () -> {
          exchange.vertx().cancelTimer(timer);
          done.run();
        });
  }

  /** The connection's own close would first wait for the unread bytes to be sent. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private static void cutOff(RoutingContext exchange) {
    ((ConnectionBase) exchange.request().connection()).channelHandlerContext().close();
  }
}
