package org.faanbook.web;

import io.vertx.ext.web.Router;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;

/**
 * Serves the styles, scripts and tile pictures under an address that changes at each start.
 * Browsers can then keep them, which a phone without a network needs, and still never run an old
 * one against a new server.
 */
@ApplicationScoped
class Assets {
  private static final String PREFIX =
      "/assets/" + Long.toString(System.currentTimeMillis(), Character.MAX_RADIX);

  static String path(String file) {
    return PREFIX + "/" + file;
  }

  void install(@Observes Router router) {
    router
        .getWithRegex("/assets/[0-9a-z]+/(?<file>[a-z/-]+\\.(?:css|js|svg))")
        .order(Integer.MIN_VALUE)
        .handler(exchange -> exchange.reroute("/" + exchange.pathParam("file")));
  }
}
