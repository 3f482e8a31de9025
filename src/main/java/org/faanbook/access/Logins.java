package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.Projections;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;

/**
 * Signing in and out, and the one-time links that make or recover an account. Each login is a
 * secret for a cookie.
 */
@ApplicationScoped
public class Logins {
  private static final UUID DEMO_ORGANISER = new UUID(0, 1);
  private static final Set<AccessKey.KeyKind> MAKE_OR_RECOVER_AN_ACCOUNT =
      Set.of(
          AccessKey.KeyKind.INVITATION,
          AccessKey.KeyKind.FIRST_ADMINISTRATOR,
          AccessKey.KeyKind.ADMINISTRATOR_INVITATION,
          AccessKey.KeyKind.PASSWORD_RESET);

  public String signIn(String name, String password, String address) {
    UUID person = prove(name, password, address);
    return inTransaction(() -> login(person));
  }

  public void signOut(String secret) {
    inTransaction(
        () ->
            AccessKey.delete(
                "hash = ?1 and kind = ?2", DigestUtils.sha256Hex(secret), AccessKey.KeyKind.LOGIN));
  }

  /** Ends every login of theirs, and returns a new one. */
  public String changePassword(String name, String old, String password, String address) {
    String hash = Passwords.hash("password", password);
    UUID person = prove(name, old, address);
    return inTransaction(() -> setPassword(person, hash));
  }

  /** Uses up a link by choosing a password, and for a new account a name. */
  public String redeem(String secret, String name, String password) {
    inTransaction(() -> accountLink(secret));
    String hash = Passwords.hash("password", password);
    return inTransaction(
        () -> {
          AccessKey link = useUp(secret);
          if (link.kind == AccessKey.KeyKind.PASSWORD_RESET) {
            return setPassword(requireNonNull(link.personId), hash);
          }
          Person person = Person.create(UUID.randomUUID(), TypedText.name("name", name), hash);
          if (link.kind == AccessKey.KeyKind.INVITATION) {
            Membership.grant(requireNonNull(link.clubId), person.id, requireNonNull(link.role));
          } else {
            person.administrator = true;
            AccessKey.delete("kind", AccessKey.KeyKind.FIRST_ADMINISTRATOR);
          }
          return login(person.id);
        });
  }

  /** Uses up an invitation for somebody who already has an account. */
  @Transactional
  public void accept(String secret, UUID person) {
    AccessKey link = useUp(secret);
    Membership.grant(requireNonNull(link.clubId), person, requireNonNull(link.role));
  }

  /** Makes a link that creates the administrator, unless there is one already. */
  @Transactional
  public Optional<String> firstAdministratorLink() {
    return Administrators.count() > 0
        ? Optional.empty()
        : Optional.of(AccessKey.issue(AccessKey.KeyKind.FIRST_ADMINISTRATOR, null).secret());
  }

  /**
   * Deletes the logins and tokens of an earlier demo, so that they cannot be used on a real club's
   * data.
   */
  @Transactional
  public void endDemo() {
    AccessKey.delete("personId", DEMO_ORGANISER);
  }

  @Transactional
  public String demoLink() {
    AccessKey.delete("kind", AccessKey.KeyKind.DEMO_SIGN_IN);
    if (Person.findById(DEMO_ORGANISER) == null) {
      Person.create(DEMO_ORGANISER, "Demo 示範", null).administrator = true;
    }
    return AccessKey.issue(AccessKey.KeyKind.DEMO_SIGN_IN, DEMO_ORGANISER).secret();
  }

  @Transactional
  public String signInToDemo() {
    return login(DEMO_ORGANISER);
  }

  /** The key behind a link. Logins and tokens are not links. */
  public static AccessKey link(String secret) {
    return AccessKey.opening(secret)
        .filter(
            key ->
                key.kind != AccessKey.KeyKind.LOGIN
                    && key.kind != AccessKey.KeyKind.API_TOKEN
                    && key.kind != AccessKey.KeyKind.JOIN_REQUEST)
        .filter(key -> key.kind != AccessKey.KeyKind.MEMBER_LINK || Member.of(key).isPresent())
        .orElseThrow(Logins::deadLink);
  }

  /** The key behind a link that makes or recovers an account. */
  public static AccessKey accountLink(String secret) {
    return AccessKey.opening(secret)
        .filter(key -> MAKE_OR_RECOVER_AN_ACCOUNT.contains(key.kind))
        .orElseThrow(Logins::deadLink);
  }

  /** The player whose statement a link opens. */
  public static UUID statementHolder(String secret) {
    AccessKey link =
        AccessKey.opening(secret, AccessKey.KeyKind.STATEMENT_LINK).orElseThrow(Logins::deadLink);
    Projections.registered().requireCurrent(LogHead.of(link.club()));
    return requireNonNull(link.playerId);
  }

  private static AccessKey useUp(String secret) {
    // The lock lets in one request at a time, so that neither a link nor a name can be taken twice.
    Administrators.lockPeople();
    AccessKey link = accountLink(secret);
    AccessKey.delete("id", link.id);
    return link;
  }

  private static UUID prove(String name, String password, String address) {
    String login = Person.loginFor(TypedText.name("name", name));
    Optional<Person> person =
        inTransaction(
            () -> {
              SignInAttempt.begin(login, address);
              return Person.named(name);
            });
    if (!Passwords.matches(password, person.map(known -> known.passwordHash).orElse(null))) {
      throw Fault.WRONG_PASSWORD.at("password", "access.wrong-password");
    }
    return person.orElseThrow().id;
  }

  private static String setPassword(UUID person, String hash) {
    Person.get(person).passwordHash = hash;
    AccessKey.delete("personId = ?1 and clubId is null", person);
    return login(person);
  }

  private static String login(UUID person) {
    SignInAttempt.forgive(Person.get(person).login);
    AccessKey.delete("expiresAt < ?1", Instant.now());
    return AccessKey.issue(AccessKey.KeyKind.LOGIN, person).secret();
  }

  private static Refusal deadLink() {
    return Fault.NOT_FOUND.because("access.dead-link");
  }

  private static <T> T inTransaction(Callable<T> work) {
    return QuarkusTransaction.requiringNew().call(work);
  }
}
