package org.faanbook.api;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.access.Viewer;
import org.faanbook.app.QueryValues;
import org.faanbook.journal.Author;
import org.faanbook.journal.Receipt;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Runs a write once for each idempotency key, and stores its answer in the same transaction. */
@RequestScoped
public class Writes {
  static final String KEY = "Idempotency-Key";
  static final int MAX_KEY = 255;
  private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

  private final Viewer viewer;
  private final HttpHeaders headers;
  private final UriInfo uri;
  private final ClubQueues queues;

  Writes(Viewer viewer, HttpHeaders headers, UriInfo uri, ClubQueues queues) {
    this.queues = queues;
    this.viewer = viewer;
    this.headers = headers;
    this.uri = uri;
  }

  /**
   * What a write answers.
   *
   * @param kept what a repeat gets: the body, less any secret
   */
  public record Answer(int status, @Nullable String location, Object body, Object kept) {
    public Answer keeping(Object withoutSecret) {
      return new Answer(status, location, body, withoutSecret);
    }

    public static Answer created(String collection, UUID id, Object body) {
      return new Answer(201, "/api/v1/" + collection + "/" + id, body, body);
    }

    public static Answer ok(Object body) {
      return new Answer(200, null, body, body);
    }
  }

  /**
   * Anything but a plain true or false is refused, so that a mistyped preview is never recorded.
   */
  public static boolean isPreview(@Nullable String preview) {
    return QueryValues.flag("preview", preview);
  }

  public Response once(Object request, Function<Author, Answer> write) {
    return onceWithin(DEFAULT_TIME, request, write);
  }

  /** For a write that may take longer than most, such as a large import. */
  public Response onceWithin(Duration time, Object request, Function<Author, Answer> write) {
    Supplier<Response> transaction = () -> inTransaction(time, request, write);
    return viewer.club().map(club -> queues.inTurn(club, transaction)).orElseGet(transaction);
  }

  private Response inTransaction(Duration time, Object request, Function<Author, Answer> write) {
    Author author = viewer.author();
    Optional<Receipt.Key> key = key();
    return QuarkusTransaction.requiringNew()
        .timeout((int) time.toSeconds())
        .call(
            () -> {
              Optional<Response> earlier = key.flatMap(given -> repeat(given, request));
              if (earlier.isPresent()) {
                return earlier.get();
              }
              Answer answer = write.apply(author);
              String body = ApiJson.write(answer.body());
              key.ifPresent(given -> keep(given, request, answer));
              return respond(answer.status(), answer.location(), body).build();
            });
  }

  /** For work that takes many transactions and does no harm if two requests race to do it. */
  public Response onceOutsideTransaction(Object request, Supplier<Answer> work) {
    Optional<Response> earlier =
        key()
            .flatMap(given -> QuarkusTransaction.requiringNew().call(() -> repeat(given, request)));
    return earlier.orElseGet(
        () -> {
          Answer answer = work.get();
          return once(request, author -> answer);
        });
  }

  private Optional<Receipt.Key> key() {
    String key = headers.getHeaderString(KEY);
    if (key != null && (key.length() > MAX_KEY || !key.matches("[ -~]+"))) {
      throw Fault.BAD_FIELD.at(KEY, "request.bad-key", MAX_KEY);
    }
    return Optional.ofNullable(key).map(given -> new Receipt.Key(viewer.credential(), given));
  }

  private Optional<Response> repeat(Receipt.Key key, Object request) {
    Optional<Receipt> receipt = Receipt.claim(key);
    if (receipt.isPresent() && !receipt.get().fingerprint.equals(fingerprint(request))) {
      throw Fault.IDEMPOTENCY_KEY_REUSED.at(KEY, "request.key-reused");
    }
    return receipt.map(
        first ->
            respond(first.status, first.location, first.body)
                .header("Idempotent-Replayed", "true")
                .build());
  }

  private void keep(Receipt.Key key, Object request, Answer answer) {
    Receipt receipt = new Receipt();
    receipt.credential = key.credential();
    receipt.idempotencyKey = key.idempotencyKey();
    receipt.fingerprint = fingerprint(request);
    receipt.status = answer.status();
    receipt.location = answer.location();
    receipt.body = ApiJson.write(answer.kept());
    receipt.clubId = viewer.club().orElse(null);
    receipt.answeredAt = Instant.now();
    receipt.persist();
  }

  /**
   * Hashes the request after parsing, so that spacing and the order of its fields do not matter.
   */
  private String fingerprint(Object request) {
    return DigestUtils.sha256Hex(uri.getPath() + "\n" + ApiJson.write(request));
  }

  private static Response.ResponseBuilder respond(
      int status, @Nullable String location, String body) {
    // The location is only a path, because a full address would have to trust the Host header.
    return Response.status(status)
        .header(HttpHeaders.LOCATION, location)
        .type(MediaType.APPLICATION_JSON_TYPE.withCharset("UTF-8"))
        .entity(body);
  }
}
