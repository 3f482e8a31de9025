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
import org.faanbook.api.ApiJson;
import org.faanbook.api.Problem;
import org.faanbook.api.RequestReader;
import org.faanbook.api.Upload;
import org.faanbook.archive.ArchiveRestore;
import org.faanbook.sheet.reader.SheetLimits;
import org.faanbook.text.Fault;
import org.faanbook.text.Language;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Turns away, with a proper problem, what the web server would otherwise refuse with an empty
 * answer.
 */
@ApplicationScoped
class RequestLimitsFilter {
  private static final int BEFORE_EVERYTHING = 1_000;
  private static final Pattern SHEET_ROUTE =
      Pattern.compile("/api/v1/clubs/[^/]+/imports/[a-z]+|/clubs/[^/]+/files/preview");
  private static final int GRACE_BYTES = 10 * 1024 * 1024;

  void install(@Observes Filters filters) {
    filters.register(RequestLimitsFilter::admit, BEFORE_EVERYTHING);
  }

  private static void admit(RoutingContext exchange) {
    String length = exchange.request().getHeader(HttpHeaders.CONTENT_LENGTH);
    long most = mostBytes(exchange.request().path());
    // A body of unknown length is refused by its reader, and cut off here if there is none.
    exchange.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, most + GRACE_BYTES);
    if (length != null && Long.parseLong(length.strip()) > most) {
      refuse(
          exchange,
          most == RequestReader.MAX_BYTES ? RequestReader.tooLarge() : Upload.tooLarge(most));
    } else if (!isDecodable(exchange.request().uri())) {
      refuse(exchange, Fault.UNREADABLE.because("request.bad-address"));
    } else {
      exchange.next();
    }
  }

  private static long mostBytes(@Nullable String path) {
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

  private static void refuse(RoutingContext exchange, Refusal refusal) {
    // The body is read and dropped: closing on a sender in mid-flow would lose it the answer.
    exchange.request().resume();
    Language language =
        Language.preferred(exchange.request().getHeader(HttpHeaders.ACCEPT_LANGUAGE))
            .orElse(Language.ENGLISH);
    exchange
        .response()
        .setStatusCode(refusal.fault().status())
        .putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
        .end(ApiJson.write(Problem.of(refusal, language.locale())));
  }
}
