package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Somebody who signs in. Players need no account, and are not stored here. */
@Entity
@Table(name = "person")
public class Person extends PanacheEntityBase {
  @Id public UUID id;
  public String name;
  public String login;

  /** Null for the demo's organiser, who can sign in only by link. */
  public @Nullable String passwordHash;

  public boolean administrator;

  public static Person get(UUID id) {
    return Person.<Person>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  /**
   * Phones add capitals, and Chinese keyboards full-width letters; neither should lock anyone out.
   */
  public static String loginFor(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  /**
   * Keeps the name of a restored club's organiser. Nobody can sign in as them: no typed login has
   * capitals.
   */
  public static void remember(UUID id, String name) {
    if (findById(id) == null) {
      Person person = new Person();
      person.id = id;
      person.name = name;
      person.login = "ARCHIVED " + id;
      person.persist();
    }
  }

  static Optional<Person> named(String name) {
    return find("login", loginFor(name)).firstResultOptional();
  }

  static Person create(UUID id, String name, @Nullable String passwordHash) {
    if (named(name).isPresent()) {
      throw Fault.NAME_TAKEN.at("name", "access.name-taken");
    }
    Person person = new Person();
    person.id = id;
    person.name = name;
    person.login = loginFor(name);
    person.passwordHash = passwordHash;
    person.persistAndFlush();
    return person;
  }
}
