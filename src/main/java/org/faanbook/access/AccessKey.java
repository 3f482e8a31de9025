package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A login, a token or a link. Its secret is shown once; only the hash is kept, and revoking deletes
 * it.
 */
@Entity
@Table(name = "access_key")
public class AccessKey extends PanacheEntityBase implements BelongsToClub {
  /** The kinds of key that an organiser makes for a player or a table to use. */
  static final List<KeyKind> HANDED_OUT =
      List.of(
          KeyKind.STATEMENT_LINK,
          KeyKind.SCORER_LINK,
          KeyKind.MEMBER_LINK,
          KeyKind.TABLE_LINK,
          KeyKind.JOINING_LINK);

  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 20;

  @Id public UUID id;
  public String hash;

  @Enumerated(EnumType.STRING)
  public KeyKind kind;

  /** The person whom it signs in. For a club's key, it is the person who made the key. */
  public @Nullable UUID personId;

  public @Nullable UUID clubId;
  public @Nullable UUID gameId;

  /** Whose statement it opens, or the member whom it is known as. */
  public @Nullable UUID playerId;

  /** The table in the room that a table link belongs to. */
  public @Nullable Integer tableNumber;

  public boolean opensNights;

  @Enumerated(EnumType.STRING)
  public @Nullable Role role;

  public @Nullable String label;
  public Instant createdAt;
  public @Nullable Instant expiresAt;

  /** What a key is for, and how many hours it lasts; 0 is until it is revoked. */
  public enum KeyKind implements Coded {
    LOGIN(30 * 24),
    API_TOKEN(0),
    SCORER_LINK(0),
    STATEMENT_LINK(0),
    INVITATION(7 * 24),
    FIRST_ADMINISTRATOR(24),
    ADMINISTRATOR_INVITATION(24),
    PASSWORD_RESET(1),
    DEMO_SIGN_IN(0),
    MEMBER_LINK(0),
    TABLE_LINK(0),
    JOINING_LINK(0),
    /** What a phone holds after it asks to join. Approval makes it a member link. */
    JOIN_REQUEST(14 * 24);

    private final int hours;

    KeyKind(int hours) {
      this.hours = hours;
    }

    public Duration life() {
      return Duration.ofHours(hours);
    }
  }

  /** A new key, with the secret that will not be seen again. */
  public record Issued(AccessKey key, String secret) {}

  public static String newSecret() {
    byte[] secret = new byte[SECRET_BYTES];
    RANDOM.nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }

  public static AccessKey get(UUID id) {
    return AccessKey.<AccessKey>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static Optional<AccessKey> opening(String secret) {
    return find(
            "hash = ?1 and (expiresAt is null or expiresAt > ?2)",
            DigestUtils.sha256Hex(secret),
            Instant.now())
        .firstResultOptional();
  }

  /** Finds the keys of several secrets at once, by secret. */
  public static Map<String, AccessKey> opening(List<String> secrets) {
    Map<String, String> byHash = new HashMap<>();
    secrets.forEach(secret -> byHash.put(DigestUtils.sha256Hex(secret), secret));
    return AccessKey.<AccessKey>list(
            "hash in ?1 and (expiresAt is null or expiresAt > ?2)", byHash.keySet(), Instant.now())
        .stream()
        .collect(Collectors.toMap(key -> byHash.get(key.hash), key -> key));
  }

  public static Optional<AccessKey> opening(String secret, KeyKind kind) {
    return opening(secret).filter(key -> key.kind == kind);
  }

  /** A club's tokens and open invitations. */
  public static List<AccessKey> ofClub(UUID club) {
    return list(
        "clubId = ?1 and kind in ?2 and (expiresAt is null or expiresAt > ?3) order by createdAt",
        club,
        List.of(KeyKind.API_TOKEN, KeyKind.INVITATION),
        Instant.now());
  }

  /** Counts the links for players and tables that a person has made in a club. */
  public static long countHandedOut(UUID club, UUID person) {
    return count("clubId = ?1 and personId = ?2 and kind in ?3", club, person, HANDED_OUT);
  }

  public static long countFor(UUID game) {
    return count("gameId", game);
  }

  /** Lists a player's statement links, and those of anyone who was merged into them. */
  public static List<AccessKey> statementLinks(PlayerRow player) {
    return ofPlayer(player, KeyKind.STATEMENT_LINK);
  }

  /** Lists a player's keys of one kind, and those of anyone who was merged into them. */
  public static List<AccessKey> ofPlayer(PlayerRow player, KeyKind kind) {
    return list(
        "clubId = ?1 and kind = ?2 and playerId in ?3",
        player.clubId,
        kind,
        PlayerRow.aliasesOf(player.id));
  }

  /** Lists a club's keys of one kind that have not expired, the oldest first. */
  public static List<AccessKey> ofKind(UUID club, KeyKind kind) {
    return list(
        "clubId = ?1 and kind = ?2 and (expiresAt is null or expiresAt > ?3) order by createdAt",
        club,
        kind,
        Instant.now());
  }

  static Issued issue(KeyKind kind, @Nullable UUID person) {
    String secret = newSecret();
    AccessKey key = new AccessKey();
    key.id = UUID.randomUUID();
    key.hash = DigestUtils.sha256Hex(secret);
    key.kind = kind;
    key.personId = person;
    key.createdAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    key.expiresAt = kind.life().isZero() ? null : key.createdAt.plus(kind.life());
    key.persist();
    return new Issued(key, secret);
  }

  @Override
  public UUID club() {
    return Optional.ofNullable(clubId).orElseThrow(NotFound::error);
  }
}
