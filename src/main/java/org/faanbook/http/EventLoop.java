package org.faanbook.http;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Lets a filter wait for a future without a thread. */
final class EventLoop {
  private EventLoop() {}

  /**
   * Continues on the request's own event loop once the future completes. If it fails, the request
   * goes on to its route, which explains the failure.
   */
  static <T> void then(RoutingContext exchange, CompletableFuture<T> future, Consumer<T> next) {
    Future.fromCompletionStage(future, Vertx.currentContext())
        .onSuccess(next::accept)
        .onFailure(failure -> exchange.next());
  }
}
