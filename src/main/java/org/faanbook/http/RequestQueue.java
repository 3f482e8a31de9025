package org.faanbook.http;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.faanbook.text.Fault;

/**
 * Lets a few requests of one kind run at a time. The others wait in order, on the event loop, so
 * they hold neither a thread nor a connection to the database.
 */
final class RequestQueue {
  private static final int MAX_WAITING = 5_000;
  private static final long TIMEOUT_MILLIS = 20_000;

  private final Set<Waiting> waiting = new LinkedHashSet<>();
  private int free;

  /** Starts a request, which must run {@code done} when it no longer needs its place. */
  interface Start {
    void run(RoutingContext exchange, Runnable done);
  }

  private record Waiting(RoutingContext exchange, Context context, Start start, AtomicLong timer) {}

  RequestQueue(int atOnce) {
    free = atOnce;
  }

  void enter(RoutingContext exchange, Start start) {
    Waiting request = new Waiting(exchange, Vertx.currentContext(), start, new AtomicLong(-1));
    boolean mayStart;
    synchronized (this) {
      mayStart = free > 0;
      if (mayStart) {
        free--;
      } else if (waiting.size() < MAX_WAITING) {
        waiting.add(request);
        request.timer().set(exchange.vertx().setTimer(TIMEOUT_MILLIS, late -> giveUp(request)));
        return;
      }
    }
    if (mayStart) {
      start(request);
    } else {
      refuse(exchange);
    }
  }

  private void start(Waiting request) {
    request.exchange().vertx().cancelTimer(request.timer().get());
    if (request.exchange().response().closed()) {
      handOn();
      return;
    }
    AtomicBoolean done = new AtomicBoolean();
    request
        .start()
        .run(
            request.exchange(),
            () -> {
              if (done.compareAndSet(false, true)) {
                handOn();
              }
            });
  }

  private synchronized void handOn() {
    if (waiting.isEmpty()) {
      free++;
    } else {
      Waiting next = waiting.iterator().next();
      waiting.remove(next);
      next.context().runOnContext(later -> start(next));
    }
  }

  private void giveUp(Waiting request) {
    boolean stillWaiting;
    synchronized (this) {
      stillWaiting = waiting.remove(request);
    }
    if (stillWaiting) {
      refuse(request.exchange());
    }
  }

  private static void refuse(RoutingContext exchange) {
    EarlyRefusal.send(exchange, Fault.UNAVAILABLE.because("request.unavailable"));
  }
}
