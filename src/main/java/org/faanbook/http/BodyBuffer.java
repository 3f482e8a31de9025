package org.faanbook.http;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.faanbook.api.RequestReader;
import org.faanbook.text.Fault;

/**
 * Collects a request's body on the event loop before its route runs. A sender who stalls, as on bad
 * wifi, then holds a few bytes until the deadline, and never a worker thread.
 */
@ApplicationScoped
class BodyBuffer {
  private static final int PRIORITY_AFTER_REQUEST_LIMITS = 900;

  /** The limit for all unfinished bodies together. Beyond it, the oldest is refused. */
  private static final long MAX_BYTES = 16 << 20;

  private final Set<Arriving> oldestFirst = new LinkedHashSet<>();
  private final Duration timeout;
  private long bytes;

  BodyBuffer(@ConfigProperty(name = "quarkus.http.read-timeout") Duration timeout) {
    this.timeout = timeout;
  }

  void install(@Observes Filters filters) {
    filters.register(this::collect, PRIORITY_AFTER_REQUEST_LIMITS);
  }

  private void collect(RoutingContext exchange) {
    HttpServerRequest request = exchange.request();
    boolean plainRead =
        request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD);
    if (plainRead || request.isEnded() || RequestLimitsFilter.takesUpload(request.path())) {
      exchange.next();
    } else {
      new Arriving(exchange).begin();
    }
  }

  private synchronized void add(Arriving body) {
    oldestFirst.add(body);
  }

  private synchronized void count(Arriving body, int more) {
    if (oldestFirst.contains(body)) {
      body.counted += more;
      bytes += more;
    }
    while (bytes > MAX_BYTES) {
      Arriving oldest = oldestFirst.iterator().next();
      remove(oldest);
      oldest.context.runOnContext(later -> oldest.giveUp());
    }
  }

  private synchronized void remove(Arriving body) {
    if (oldestFirst.remove(body)) {
      bytes -= body.counted;
    }
  }

  /** One body on its way. Its methods run on its request's event loop. */
  private final class Arriving {
    private final RoutingContext exchange;
    private final Context context = Vertx.currentContext();
    private final Buffer body = Buffer.buffer();
    private long timer;
    private int counted;
    private boolean over;

    Arriving(RoutingContext exchange) {
      this.exchange = exchange;
    }

    void begin() {
      add(this);
      timer = exchange.vertx().setTimer(timeout.toMillis(), late -> giveUp());
      HttpServerRequest request = exchange.request();
      if (request.headers().contains(HttpHeaders.EXPECT, "100-continue", true)) {
        // Without the header, the route does not answer it a second time.
        request.headers().remove(HttpHeaders.EXPECT);
        exchange.response().writeContinue();
      }
      request
          .exceptionHandler(dropped -> end())
          .endHandler(ended -> passOn())
          .handler(this::take)
          .resume();
    }

    private void take(Buffer more) {
      if (body.length() + more.length() <= RequestReader.MAX_BYTES) {
        body.appendBuffer(more);
        count(this, more.length());
      } else if (end()) {
        EarlyRefusal.send(exchange, RequestReader.tooLarge());
      }
    }

    private void passOn() {
      if (end()) {
        ((RoutingContextInternal) exchange).setBody(body);
        exchange.next();
      }
    }

    /**
     * The answer is 503 and not 408, because a table keeps an entry and tries again after a 5xx.
     */
    private void giveUp() {
      if (end()) {
        EarlyRefusal.send(exchange, Fault.UNAVAILABLE.because("request.too-slow"))
            .onComplete(sent -> exchange.request().connection().close());
      }
    }

    /** Returns whether this call is the one that ended the wait. */
    private boolean end() {
      boolean first = !over;
      over = true;
      remove(this);
      exchange.vertx().cancelTimer(timer);
      return first;
    }
  }
}
