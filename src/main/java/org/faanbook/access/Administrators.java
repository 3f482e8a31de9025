package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.enterprise.context.RequestScoped;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;

/**
 * Appoints and removes administrators, and makes the links that only they may make. Each change
 * runs in the caller's transaction, one at a time.
 */
@RequestScoped
public class Administrators {
  private static final int MAX_INVITATIONS = 20;
  private static final String CAN_SIGN_IN = "passwordHash is not null";

  private final Viewer viewer;

  Administrators(Viewer viewer) {
    this.viewer = viewer;
  }

  /** Everyone who can sign in with a password, administrators first. */
  public static PanacheQuery<Person> people() {
    return Person.find(CAN_SIGN_IN + " order by administrator desc, login");
  }

  public static long count() {
    return Person.count("administrator = true and " + CAN_SIGN_IN);
  }

  public static long openInvitations() {
    return AccessKey.count(
        "kind = ?1 and expiresAt > ?2", AccessKey.KeyKind.ADMINISTRATOR_INVITATION, Instant.now());
  }

  public Person appoint(UUID id) {
    begin();
    Person person = account(id);
    person.administrator = true;
    return person;
  }

  public Person remove(UUID id) {
    lockPeople();
    Person person = account(id);
    if (person.administrator && count() == 1) {
      throw Fault.LAST_ADMINISTRATOR.because("hosting.last-administrator");
    }
    requireStillAdministrator();
    if (person.administrator) {
      demote(person);
    }
    return person;
  }

  /** Appoints somebody else, and steps down. */
  public Person handOver(UUID id) {
    UUID own = viewer.caller().person();
    if (own == null || own.equals(id)) {
      throw Fault.BAD_VALUE.because("hosting.hand-over-to-another");
    }
    Person successor = appoint(id);
    demote(account(own));
    return successor;
  }

  /** Makes a link with which somebody without an account becomes an administrator. */
  public AccessKey.Issued invite() {
    begin();
    if (openInvitations() >= MAX_INVITATIONS) {
      throw Fault.LIMIT_REACHED.because("limit.keys", MAX_INVITATIONS);
    }
    return AccessKey.issue(AccessKey.KeyKind.ADMINISTRATOR_INVITATION, viewer.caller().person());
  }

  public long revokeInvitations() {
    begin();
    return AccessKey.delete("kind", AccessKey.KeyKind.ADMINISTRATOR_INVITATION);
  }

  /** The new link ends that person's earlier ones. Their password works until it is used. */
  public AccessKey.Issued resetLink(UUID id) {
    begin();
    Person person = account(id);
    AccessKey.delete("kind = ?1 and personId = ?2", AccessKey.KeyKind.PASSWORD_RESET, person.id);
    return AccessKey.issue(AccessKey.KeyKind.PASSWORD_RESET, person.id);
  }

  static void lockPeople() {
    Panache.getEntityManager()
        .createNativeQuery("lock table person in share row exclusive mode")
        .executeUpdate();
  }

  private void begin() {
    lockPeople();
    requireStillAdministrator();
  }

  /** The caller may have been removed while this request waited for the lock. */
  private void requireStillAdministrator() {
    UUID own = viewer.caller().person();
    if (own != null && !Person.get(own).administrator) {
      throw Fault.FORBIDDEN.because("request.forbidden");
    }
  }

  /** Also ends the keys that would let them keep the rights that they are losing. */
  private static void demote(Person person) {
    person.administrator = false;
    // A reset link does not record who made it, and lasts only an hour, so all of them end.
    AccessKey.delete("kind", AccessKey.KeyKind.PASSWORD_RESET);
    Map<UUID, Role> roles = Membership.rolesOf(person.id);
    for (AccessKey key :
        AccessKey.<AccessKey>list(
            "personId = ?1 and kind in ?2",
            person.id,
            List.of(
                AccessKey.KeyKind.ADMINISTRATOR_INVITATION,
                AccessKey.KeyKind.INVITATION,
                AccessKey.KeyKind.API_TOKEN))) {
      Role role = key.clubId == null ? null : roles.get(key.clubId);
      if (role == null || (key.kind == AccessKey.KeyKind.INVITATION && role != Role.OWNER)) {
        key.delete();
      }
    }
  }

  private static Person account(UUID id) {
    Person person = Person.get(id);
    if (person.passwordHash == null) {
      throw NotFound.error();
    }
    return person;
  }
}
