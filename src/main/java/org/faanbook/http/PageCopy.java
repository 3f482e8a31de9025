package org.faanbook.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import org.faanbook.web.PageRenderer;

/**
 * A rendered page, kept both plain and compressed.
 *
 * @param page its {@code seq} is from just before rendering, so the copy shows at least those
 *     events
 */
record PageCopy(UnchangedPages.Page page, Buffer plain, Buffer gzipped) {
  static PageCopy of(UnchangedPages.Page page, String html) {
    byte[] plain = html.getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (OutputStream zip = new GZIPOutputStream(gzipped)) {
      zip.write(plain);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return new PageCopy(page, Buffer.buffer(plain), Buffer.buffer(gzipped.toByteArray()));
  }

  boolean isCurrent(ClubNews news) {
    return page.seq() >= news.seq() || !news.changed(page.players(), page.seq());
  }

  int bytes() {
    return plain.length() + gzipped.length();
  }

  void send(RoutingContext exchange) {
    String accepted = exchange.request().getHeader(HttpHeaders.ACCEPT_ENCODING);
    boolean gzip = accepted != null && accepted.contains("gzip") && !accepted.contains("q=0");
    exchange
        .response()
        .putHeader(HttpHeaders.CONTENT_TYPE, PageRenderer.HTML)
        .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
        .putHeader(HttpHeaders.CONTENT_ENCODING, gzip ? "gzip" : "identity")
        .end(gzip ? gzipped : plain);
  }
}
