package org.faanbook.journal;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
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

  /** Reads the club's stored answers one at a time. */
  public static void forEachIn(UUID club, BiConsumer<Key, JsonNode> reader) {
    // A club has a receipt for every hand, which holds no text unless it has a note or calls.
    // The receipt for founding a club was stored before there was a club, and is known by its
    // location.
    String query =
        """
        select credential, idempotencyKey, body from Receipt
        where (clubId = ?1 or location = ?2)
          and (location is null or location not like '/api/v1/hands/%'
            or body like '%"note"%' or body like '%"called"%')""";
    try (Stream<Stored> receipts =
        Panache.getSession()
            .createQuery(query, Stored.class)
            .setParameter(1, club)
            .setParameter(2, "/api/v1/clubs/" + club)
            .setFetchSize(FETCH_SIZE)
            .getResultStream()) {
      receipts.forEach(
          stored ->
              reader.accept(
                  new Key(stored.credential(), stored.idempotencyKey()),
                  StoredJson.read(stored.body(), JsonNode.class)));
    }
  }

  /** Empties a receipt. Its key stays used, so that a retry cannot be recorded twice. */
  public static void forget(Key key) {
    update(
        "body = '{}', fingerprint = '' where credential = ?1 and idempotencyKey = ?2",
        key.credential(),
        key.idempotencyKey());
  }
}
