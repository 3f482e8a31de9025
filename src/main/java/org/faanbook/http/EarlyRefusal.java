package org.faanbook.http;

import io.vertx.core.Future;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Locale;
import org.faanbook.access.Cookies;
import org.faanbook.api.ApiJson;
import org.faanbook.api.Problem;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/** Refuses a request on the event loop, before it has reached a route or taken a thread. */
final class EarlyRefusal {
  static final int RETRY_AFTER_SECONDS = 2;

  private EarlyRefusal() {}

  static Future<Void> send(RoutingContext exchange, Refusal refusal) {
    // The body is read and discarded, because a client that is cut off while sending never sees the
    // answer.
    exchange.request().handler(null).endHandler(null).resume();
    Locale locale = Cookies.languageOf(exchange.request()).locale();
    HttpServerResponse response = exchange.response().setStatusCode(refusal.fault().status());
    if (refusal.fault() == Fault.UNAVAILABLE) {
      response.putHeader(HttpHeaders.RETRY_AFTER, Integer.toString(RETRY_AFTER_SECONDS));
    }
    return response
        .putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
        .end(ApiJson.write(Problem.of(refusal, locale)));
  }
}
