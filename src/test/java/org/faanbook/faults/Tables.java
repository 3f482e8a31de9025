package org.faanbook.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;

/**
 * Tables that log hands without a pause, and send each again under its key until it is
 * acknowledged. They send no hand numbers, so only the key stands between a retry and a doubled
 * hand. Every other game has three players, and side payments come between the hands.
 */
final class Tables implements AutoCloseable {
  private static final int TABLES_PER_CLUB = 3;
  private static final int HANDS_PER_GAME = 20;
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  /** Under hkma, what the discarder pays for three faan. */
  private static final int PRICE = 32;

  final AtomicInteger replayed = new AtomicInteger();
  final AtomicInteger turnedAway = new AtomicInteger();
  private final AtomicInteger acknowledged = new AtomicInteger();
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Future<?>> playing = new ArrayList<>();
  private final Map<String, List<String>> handsByGame = new ConcurrentHashMap<>();
  private final Map<String, List<String>> sidePaymentsByGame = new ConcurrentHashMap<>();
  private final Map<String, Integer> pointsByPlayer = new ConcurrentHashMap<>();
  private final List<Night> nights = new ArrayList<>();
  private final List<Integer> ports;
  private final FickleEntrant entrant;
  private volatile boolean stopping;

  /** Each request goes to one of the ports by lot. */
  Tables(Api api, List<Integer> ports, long seed) {
    this.ports = ports;
    for (int club = 0; club < 2; club++) {
      nights.add(Night.start(api, "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter"));
    }
    for (Night night : nights) {
      for (int table = 0; table < TABLES_PER_CLUB; table++) {
        Random random = new Random(seed + playing.size());
        int firstSize = 4 - table % 2;
        playing.add(threads.submit(() -> play(night, firstSize, random)));
      }
    }
    entrant =
        new FickleEntrant(
            Night.start(api, "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter"));
    playing.add(threads.submit(() -> signUp(new Random(seed))));
  }

  /** Returns once so many more hands have been acknowledged. */
  void awaitHands(int more) throws Exception {
    int wanted = acknowledged.get() + more;
    Instant deadline = Instant.now().plus(PATIENCE);
    while (acknowledged.get() < wanted) {
      for (Future<?> table : playing) {
        if (table.isDone()) {
          table.get();
        }
      }
      assertThat(Instant.now()).as("hands are being recorded").isBefore(deadline);
      Thread.sleep(5);
    }
  }

  /**
   * Lets each table finish its hand, holds the books against what was acknowledged, and returns how
   * many hands that was.
   */
  int stopAndCheck(Api api) throws Exception {
    stopping = true;
    for (Future<?> table : playing) {
      table.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }
    handsByGame.forEach(
        (game, hands) ->
            assertThat(api.get("games/" + game).ok().get("hands"))
                .extracting(hand -> hand.get("id").asText())
                .isEqualTo(hands));
    sidePaymentsByGame.forEach(
        (game, payments) ->
            assertThat(api.get("games/" + game).ok().path("sidePayments").findValuesAsText("id"))
                .isEqualTo(payments));
    assertThat(sidePaymentsByGame.values())
        .as("side payments were made")
        .anyMatch(payments -> !payments.isEmpty());
    for (Night night : nights) {
      assertThat(night.as(api).standings())
          .isEqualTo(
              night.players().stream()
                  .map(player -> "" + pointsByPlayer.getOrDefault(player, 0))
                  .collect(Collectors.joining(" ")));
    }
    entrant.check(api);
    JsonNode verdict = api.get("admin/verify").ok();
    assertThat(verdict.get("ok").asBoolean()).as(verdict.toString()).isTrue();
    return acknowledged.get();
  }

  private Void play(Night night, int firstSize, Random random) throws Exception {
    for (int size = firstSize; !stopping; size = size == 4 ? 3 : 4) {
      List<String> seats = night.players().subList(0, size);
      String game =
          insist(
              "competitions/" + night.competition() + "/games",
              "{'seats': ['" + String.join("', '", seats) + "']}",
              random);
      List<String> hands = new ArrayList<>();
      handsByGame.put(game, hands);
      List<String> sidePayments = new ArrayList<>();
      sidePaymentsByGame.put(game, sidePayments);
      // The dealer wins and stays, so the game never ends under us.
      while (hands.size() < HANDS_PER_GAME && !stopping) {
        String discarder = seats.get(1 + random.nextInt(size - 1));
        String win =
            "{'type': 'win', 'winner': '%s', 'discarder': '%s', 'faan': 3}"
                .formatted(seats.get(0), discarder);
        hands.add(insist("games/" + game + "/hands", win, random));
        pointsByPlayer.merge(seats.get(0), PRICE, Integer::sum);
        pointsByPlayer.merge(discarder, -PRICE, Integer::sum);
        acknowledged.incrementAndGet();
        if (random.nextInt(3) == 0) {
          sidePayments.add(payForKong(game, seats, random));
        }
      }
    }
    return null;
  }

  /** Each of the others pays one point to the last seat. */
  private String payForKong(String game, List<String> seats, Random random) throws Exception {
    Map<String, Integer> gains = new LinkedHashMap<>();
    seats.forEach(player -> gains.put(player, -1));
    gains.put(seats.get(seats.size() - 1), seats.size() - 1);
    StringJoiner points = new StringJoiner(", ", "{", "}");
    gains.forEach((player, gain) -> points.add("'" + player + "': " + gain));
    String id =
        insist(
            "games/" + game + "/side-payments",
            "{'reason': 'Kong', 'points': " + points + "}",
            random);
    gains.forEach((player, gain) -> pointsByPlayer.merge(player, gain, Integer::sum));
    return id;
  }

  private Void signUp(Random random) throws Exception {
    do {
      entrant.changeMind((path, body) -> insist(path, body, 200, random));
    } while (!stopping);
    return null;
  }

  /** Returns the new thing's id. */
  private String insist(String path, String body, Random random) throws Exception {
    return insist(path, body, 201, random)
        .headers()
        .firstValue("Location")
        .orElseThrow()
        .replaceFirst(".*/", "");
  }

  /** Any answer but the expected one, or 503 with Retry-After, fails the test. */
  private HttpResponse<String> insist(String path, String body, int expected, Random random)
      throws Exception {
    String key = UUID.randomUUID().toString();
    while (true) {
      Optional<HttpResponse<String>> sent =
          send(ports.get(random.nextInt(ports.size())), path, body, key);
      if (sent.isPresent()) {
        HttpResponse<String> answer = sent.get();
        if (answer.statusCode() == expected) {
          answer
              .headers()
              .firstValue("Idempotent-Replayed")
              .ifPresent(yes -> replayed.incrementAndGet());
          return answer;
        }
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(503);
        assertThat(answer.headers().firstValue("Retry-After")).isPresent();
        turnedAway.incrementAndGet();
      }
      Thread.sleep(100);
    }
  }

  private Optional<HttpResponse<String>> send(int port, String path, String body, String key)
      throws InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1/" + path))
            .headers(
                "Authorization",
                "Bearer " + Api.TOKEN,
                "Content-Type",
                "application/json",
                "Idempotency-Key",
                key)
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    try {
      return Optional.of(client.send(request, HttpResponse.BodyHandlers.ofString()));
    } catch (IOException noAnswer) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
