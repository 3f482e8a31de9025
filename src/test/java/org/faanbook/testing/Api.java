package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import org.apache.http.client.HttpClient;
import org.apache.http.client.config.RequestConfig;
import org.apache.http.client.methods.RequestBuilder;
import org.apache.http.entity.ByteArrayEntity;
import org.apache.http.impl.client.DefaultClientConnectionReuseStrategy;
import org.apache.http.impl.client.HttpClientBuilder;
import org.apache.http.impl.client.HttpClients;

/** A program that talks to the service. A path without a leading slash is under {@code /api/v1}. */
public record Api(int port, Map<String, String> headers, String scheme, HttpClient client) {
  public static final String TOKEN = "token-for-tests";

  private static final int MAX_CONNECTIONS = 200;

  private static final HttpClient CLIENT = clients().build();

  public Api(int port, Map<String, String> headers) {
    this(port, headers, "http", CLIENT);
  }

  /** A client of a proxy that does TLS, which connects from the given address of this machine. */
  public static Api overTls(int port, SSLContext trust, InetAddress from) {
    RequestConfig bound = RequestConfig.custom().setLocalAddress(from).build();
    return new Api(
        port,
        Map.of(),
        "https",
        clients().setSSLContext(trust).setDefaultRequestConfig(bound).build());
  }

  /** They keep connections open, but not after a 413, when the service hangs up on the rest. */
  private static HttpClientBuilder clients() {
    return HttpClients.custom()
        .disableAutomaticRetries()
        .disableCookieManagement()
        .disableRedirectHandling()
        .setMaxConnPerRoute(MAX_CONNECTIONS)
        .setMaxConnTotal(MAX_CONNECTIONS)
        .setConnectionReuseStrategy(
            (answer, context) ->
                answer.getStatusLine().getStatusCode() != 413
                    && DefaultClientConnectionReuseStrategy.INSTANCE.keepAlive(answer, context));
  }

  public static Api anyone() {
    return new Api(Integer.getInteger(TestPostgres.PORT, 0), Map.of());
  }

  public static Api administrator() {
    return anyone().bearing(TOKEN);
  }

  public Api bearing(String token) {
    return with("Authorization", "Bearer " + token);
  }

  public Api keyed(String key) {
    return with("Idempotency-Key", key);
  }

  public Api with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Api(port, more, scheme, client);
  }

  public Reply get(String path) {
    return exchange(RequestBuilder.get(), path);
  }

  /** Single quotes in the body stand for double ones. */
  public Reply post(String path, String body) {
    return send("POST", path, body.replace('\'', '"').getBytes(UTF_8));
  }

  public Reply send(String method, String path, byte[] body) {
    return exchange(
        RequestBuilder.create(method)
            .setHeader("Content-Type", "application/json")
            .setEntity(new ByteArrayEntity(body)),
        path);
  }

  private Reply exchange(RequestBuilder request, String path) {
    request.setUri(scheme + "://localhost:" + port + full(path)).setHeader("Accept", "*/*");
    headers.forEach(request::setHeader);
    try {
      return new Reply(client.execute(request.build(), Response::read));
    } catch (IOException noAnswer) {
      throw new UncheckedIOException(noAnswer);
    }
  }

  private static String full(String path) {
    return path.startsWith("/") ? path : "/api/v1/" + path;
  }

  /** Sends the requests at the same moment, each from a thread of its own. */
  public static List<Reply> race(int runners, IntFunction<Reply> request) {
    ExecutorService threads = Executors.newFixedThreadPool(runners);
    try {
      CyclicBarrier start = new CyclicBarrier(runners);
      List<Future<Reply>> replies =
          IntStream.range(0, runners)
              .mapToObj(
                  runner ->
                      threads.submit(
                          () -> {
                            start.await();
                            return request.apply(runner);
                          }))
              .toList();
      List<Reply> done = new ArrayList<>();
      for (Future<Reply> reply : replies) {
        done.add(reply.get(60, TimeUnit.SECONDS));
      }
      return done;
    } catch (Exception failure) {
      throw new AssertionError(failure);
    } finally {
      threads.shutdownNow();
    }
  }
}
