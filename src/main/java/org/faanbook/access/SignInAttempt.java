package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.faanbook.text.Fault;

/**
 * A password tried and not yet found right. Kept in the database, so that every node counts alike.
 */
@Entity
@Table(name = "sign_in_attempt")
public class SignInAttempt extends PanacheEntityBase {
  private static final Duration REMEMBERED = Duration.ofMinutes(15);
  private static final int MAX_FOR_NAME_FROM_ADDRESS = 5;
  private static final int MAX_FOR_NAME = 50;

  /** An address gets more attempts than a name, because a whole hall may share one address. */
  private static final int MAX_FROM_ADDRESS = 100;

  @Id public UUID id;
  public String login;
  public String address;
  public Instant attemptedAt;

  /**
   * An attempt is counted before its password is checked, so that guesses sent at the same moment
   * cannot pass the limit.
   */
  static void begin(String login, String address) {
    Panache.getEntityManager()
        .createNativeQuery("lock table sign_in_attempt in exclusive mode")
        .executeUpdate();
    delete("attemptedAt < ?1", Instant.now().minus(REMEMBERED));
    if (count("login = ?1 and address = ?2", login, address) >= MAX_FOR_NAME_FROM_ADDRESS
        || count("login", login) >= MAX_FOR_NAME
        || count("address", address) >= MAX_FROM_ADDRESS) {
      throw Fault.TOO_MANY_ATTEMPTS.because("access.too-many-attempts", REMEMBERED.toMinutes());
    }
    SignInAttempt attempt = new SignInAttempt();
    attempt.id = UUID.randomUUID();
    attempt.login = login;
    attempt.address = address;
    attempt.attemptedAt = Instant.now();
    attempt.persist();
  }

  static void forgive(String login) {
    delete("login", login);
  }
}
