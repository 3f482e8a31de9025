package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;

/** A person's role in one club. */
@Entity
@Table(name = "membership")
@IdClass(Membership.PrimaryKey.class)
public class Membership extends PanacheEntityBase {
  @Id public UUID personId;
  @Id public UUID clubId;

  @Enumerated(EnumType.STRING)
  public Role role;

  /** One role for each person in each club. */
  public record PrimaryKey(UUID personId, UUID clubId) {}

  public static List<Membership> ofClub(UUID club) {
    return list("clubId = ?1 order by role desc, personId", club);
  }

  /**
   * Removes an organiser, with the tokens and invitations that they made. Their statement links and
   * scorer links are in other people's hands, so those end only if asked. The caller holds the
   * club's lock, so that two owners cannot remove each other at once.
   */
  public static void remove(UUID club, UUID person, boolean endLinks, Caller remover) {
    Membership leaving =
        Membership.<Membership>findByIdOptional(new PrimaryKey(person, club))
            .orElseThrow(NotFound::error);
    // The administrator can invite a new owner, and so may remove somebody else who is the last.
    boolean byAdministrator =
        remover.may(Right.ADMINISTER, null) && !person.equals(remover.person());
    if (leaving.role == Role.OWNER
        && !byAdministrator
        && count("clubId = ?1 and role = ?2", club, Role.OWNER) == 1) {
      throw Fault.LAST_OWNER.because("access.last-owner");
    }
    leaving.delete();
    AccessKey.delete(
        "clubId = ?1 and personId = ?2 and (kind not in ?3 or ?4 = true)",
        club,
        person,
        AccessKey.HANDED_OUT,
        endLinks);
  }

  static Map<UUID, Role> rolesOf(UUID person) {
    return Membership.<Membership>list("personId", person).stream()
        .collect(Collectors.toMap(each -> each.clubId, each -> each.role));
  }

  /** Gives a person a role in a club. An owner who accepts an organiser's invitation stays one. */
  static void grant(UUID club, UUID person, Role role) {
    ClubRow.get(club).requireOpen();
    Membership membership = findById(new PrimaryKey(person, club));
    if (membership == null) {
      membership = new Membership();
      membership.personId = person;
      membership.clubId = club;
      membership.role = role;
      membership.persist();
    } else if (role == Role.OWNER) {
      membership.role = role;
    }
  }
}
