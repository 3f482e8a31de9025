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
import org.faanbook.projection.NotFound;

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

  /** The tokens and links that they made for the club go with them. */
  public static void remove(UUID club, UUID person) {
    if (!deleteById(new PrimaryKey(person, club))) {
      throw NotFound.error();
    }
    AccessKey.delete("clubId = ?1 and personId = ?2", club, person);
  }

  static Map<UUID, Role> rolesOf(UUID person) {
    return Membership.<Membership>list("personId", person).stream()
        .collect(Collectors.toMap(each -> each.clubId, each -> each.role));
  }

  /** Never lowers a role. */
  static void grant(UUID club, UUID person, Role role) {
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
