package org.faanbook.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.core.HttpHeaders;
import java.net.URLDecoder;
import java.util.regex.Pattern;
import org.faanbook.api.RequestReader;
import org.faanbook.api.Upload;
import org.faanbook.archive.ArchiveRestore;
import org.faanbook.imports.file.SheetLimits;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an oversized body or an undecodable address with a problem that says why. The web
 * server's own refusal would have an empty body.
 */
@ApplicationScoped
class RequestLimitsFilter {
  private static final int PRIORITY = 1_000;
  private static final Pattern SHEET_ROUTE =
      Pattern.compile("/api/v1/clubs/[^/]+/imports/[a-z]+|/clubs/[^/]+/files/preview");
  private static final int GRACE_BYTES = 10 * 1024 * 1024;

  void install(@Observes Filters filters) {
    filters.register(RequestLimitsFilter::admit, PRIORITY);
  }

  private static void admit(RoutingContext exchange) {
    String length = exchange.request().getHeader(HttpHeaders.CONTENT_LENGTH);
    long limit = maxBytes(exchange.request().path());
    // A body without Content-Length is refused by the route that reads it. This limit stops one
    // that no route reads.
    exchange.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, limit + GRACE_BYTES);
    if (length != null && Long.parseLong(length.strip()) > limit) {
      EarlyRefusal.send(
          exchange,
          limit == RequestReader.MAX_BYTES ? RequestReader.tooLarge() : Upload.tooLarge(limit));
    } else if (!isDecodable(exchange.request().uri())) {
      EarlyRefusal.send(exchange, Fault.UNREADABLE.because("request.bad-address"));
    } else {
      exchange.next();
    }
  }

  /** Whether the route takes a file, which is too large to hold in memory. */
  static boolean takesUpload(String path) {
    return maxBytes(path) > RequestReader.MAX_BYTES;
  }

  private static long maxBytes(@Nullable String path) {
    if (path != null && SHEET_ROUTE.matcher(path).matches()) {
      return SheetLimits.BYTES;
    }
    return "/api/v1/archives".equals(path) ? ArchiveRestore.MAX_BYTES : RequestReader.MAX_BYTES;
  }

  private static boolean isDecodable(String uri) {
    try {
      return URLDecoder.decode(uri, UTF_8).indexOf('\0') < 0;
    } catch (IllegalArgumentException badEscape) {
      return false;
    }
  }
}
