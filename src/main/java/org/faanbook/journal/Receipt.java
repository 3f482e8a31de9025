package org.faanbook.journal;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first answer to a write that had an idempotency key. It holds no secret. */
@Entity
@Table(name = "receipt")
@IdClass(Receipt.Key.class)
public class Receipt extends PanacheEntityBase {
  private static final int FETCH_SIZE = 100;

  @Id public String credential;
  @Id public String idempotencyKey;
  public @Nullable UUID clubId;
  public String fingerprint;
  public int status;
  public @Nullable String location;
  public String body;
  public Instant answeredAt;

  /** A key belongs to the credential that sent it. */
  public record Key(String credential, String idempotencyKey) {}

  private record Stored(String credential, String idempotencyKey, String body) {}

  /**
   * Waits for any request with the same key that is still running, then looks for its receipt. This
   * comes before the club's lock, so that a retry never looks like a conflict.
   */
  public static Optional<Receipt> claim(Key key) {
    Panache.getEntityManager()
        .createNativeQuery("select 1 from pg_advisory_xact_lock(hashtextextended(?1, 0))")
        .setParameter(1, key.credential() + "\n" + key.idempotencyKey())
        .getSingleResult();
    return findByIdOptional(key);
  }

  /**
   * Empties the club's receipts in which some JSON string, or the name of some field, is one of the
   * wanted ones. Their keys stay used, so that a retry cannot be recorded twice.
   */
  public static void forgetQuoting(UUID club, Predicate<String> wanted) {
    // A hand's receipt holds no text, and a club has one for every hand.
    String query =
        "select credential, idempotencyKey, body from Receipt where clubId = ?1 and (location is null or location not like '/api/v1/hands/%')";
    List<Stored> quoting;
    try (Stream<Stored> receipts =
        Panache.getSession()
            .createQuery(query, Stored.class)
            .setParameter(1, club)
            .setFetchSize(FETCH_SIZE)
            .getResultStream()) {
      quoting =
          receipts
              .filter(stored -> quotes(StoredJson.read(stored.body(), JsonNode.class), wanted))
              .toList();
    }
    quoting.forEach(
        stored ->
            update(
                "body = '{}', fingerprint = '' where credential = ?1 and idempotencyKey = ?2",
                stored.credential(),
                stored.idempotencyKey()));
  }

  private static boolean quotes(JsonNode json, Predicate<String> wanted) {
    return (json.isTextual() && wanted.test(json.textValue()))
        || json.propertyStream().anyMatch(field -> wanted.test(field.getKey()))
        || json.valueStream().anyMatch(value -> quotes(value, wanted));
  }
}
