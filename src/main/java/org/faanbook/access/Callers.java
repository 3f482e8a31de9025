package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out the {@link Caller} from a request's token or cookies. */
public final class Callers {
  private Callers() {}

  /** Is empty if the token is unknown, or is a secret of a kind that is no bearer token. */
  public static Optional<Caller> bearing(String token, Secrets secrets) {
    if (Secrets.isSame(secrets.adminToken(), token)) {
      return Optional.of(new Caller.AdminToken("administrator"));
    }
    if (Secrets.isSame(secrets.demoToken(), token)) {
      return Optional.of(new Caller.AdminToken("demo-visitor"));
    }
    return AccessKey.opening(token).flatMap(Callers::bearing);
  }

  /**
   * A browser may hold a login and many links at once, and all are found in one query. Expired and
   * revoked ones are ignored.
   */
  public static Caller holding(Credentials credentials) {
    if (credentials.isEmpty()) {
      return Caller.NOBODY;
    }
    Map<String, AccessKey> keys =
        AccessKey.opening(
            Stream.concat(Stream.of(credentials.login()), credentials.links().stream()).toList());
    Caller.Phone phone =
        phone(credentials.links().stream().filter(keys::containsKey).map(keys::get).toList());
    AccessKey login = keys.get(credentials.login());
    if (login == null || login.kind != AccessKey.KeyKind.LOGIN) {
      return phone.equals(Caller.Phone.EMPTY) ? Caller.NOBODY : phone;
    }
    Person person = Person.get(requireNonNull(login.personId));
    return new Caller.SignedIn(
        person.id, person.name, person.administrator, Membership.rolesOf(person.id), phone);
  }

  /** Of two members of one club, the phone is the one whose link it opened last. */
  private static Caller.Phone phone(List<AccessKey> latestFirst) {
    Set<UUID> games = new HashSet<>();
    Map<UUID, Member> members = new LinkedHashMap<>();
    List<TableLink> tables = new ArrayList<>();
    for (AccessKey key : latestFirst) {
      if (key.kind == AccessKey.KeyKind.SCORER_LINK) {
        games.add(requireNonNull(key.gameId));
      } else if (key.kind == AccessKey.KeyKind.TABLE_LINK) {
        tables.add(TableLink.of(key));
      } else if (key.kind == AccessKey.KeyKind.MEMBER_LINK && !members.containsKey(key.club())) {
        Member.of(key).ifPresent(member -> members.put(member.club(), member));
      }
    }
    return new Caller.Phone(
        Set.copyOf(games), Collections.unmodifiableMap(members), List.copyOf(tables));
  }

  private static Optional<Caller> bearing(AccessKey key) {
    return switch (key.kind) {
      case API_TOKEN ->
          Optional.of(new Caller.ApiToken(key.id, requireNonNull(key.clubId), key.personId));
      case SCORER_LINK, TABLE_LINK, MEMBER_LINK ->
          Optional.<Caller>of(phone(List.of(key)))
              .filter(Predicate.not(Caller.Phone.EMPTY::equals));
      case JOIN_REQUEST -> Optional.of(Caller.NOBODY);
      case LOGIN,
          JOINING_LINK,
          STATEMENT_LINK,
          INVITATION,
          FIRST_ADMINISTRATOR,
          ADMINISTRATOR_INVITATION,
          PASSWORD_RESET,
          DEMO_SIGN_IN ->
          Optional.empty();
    };
  }
}
