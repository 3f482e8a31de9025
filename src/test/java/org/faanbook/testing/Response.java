package org.faanbook.testing;

import java.io.IOException;
import java.net.HttpCookie;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.http.Header;
import org.apache.http.HttpResponse;
import org.apache.http.util.EntityUtils;

/** The status, headers and uncompressed body of an HTTP response. */
public record Response(int statusCode, List<Header> headers, byte[] asByteArray) {
  static Response read(HttpResponse answer) throws IOException {
    return new Response(
        answer.getStatusLine().getStatusCode(),
        List.of(answer.getAllHeaders()),
        answer.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(answer.getEntity()));
  }

  /** Returns null if there is no such header. */
  public String header(String name) {
    return values(name).findFirst().orElse(null);
  }

  public String contentType() {
    return values("Content-Type").findFirst().orElse("");
  }

  public Map<String, String> cookies() {
    return setCookies()
        .collect(Collectors.toMap(HttpCookie::getName, HttpCookie::getValue, (old, last) -> last));
  }

  public HttpCookie cookie(String name) {
    return setCookies().filter(cookie -> cookie.getName().equals(name)).findFirst().orElseThrow();
  }

  private Stream<HttpCookie> setCookies() {
    return values("Set-Cookie").flatMap(header -> HttpCookie.parse(header).stream());
  }

  private Stream<String> values(String name) {
    return headers.stream()
        .filter(header -> header.getName().equalsIgnoreCase(name))
        .map(Header::getValue);
  }
}
