package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
   * A browser may hold a login and the links of several tables at once. Expired and revoked ones
   * are ignored.
   */
  public static Caller withCookies(String login, List<String> scorerLinks) {
    Caller.Scorer links =
        new Caller.Scorer(
            scorerLinks.stream()
                .flatMap(
                    secret -> AccessKey.opening(secret, AccessKey.KeyKind.SCORER_LINK).stream())
                .map(key -> requireNonNull(key.gameId))
                .collect(Collectors.toSet()));
    Optional<AccessKey> key =
        login.isEmpty() ? Optional.empty() : AccessKey.opening(login, AccessKey.KeyKind.LOGIN);
    if (key.isEmpty()) {
      return links.games().isEmpty() ? Caller.NOBODY : links;
    }
    Person person = Person.get(requireNonNull(key.get().personId));
    return new Caller.SignedIn(
        person.id, person.name, person.administrator, Membership.rolesOf(person.id), links);
  }

  private static Optional<Caller> bearing(AccessKey key) {
    return switch (key.kind) {
      case API_TOKEN ->
          Optional.of(new Caller.ApiToken(key.id, requireNonNull(key.clubId), key.personId));
      case SCORER_LINK -> Optional.of(new Caller.Scorer(Set.of(requireNonNull(key.gameId))));
      case LOGIN, STATEMENT_LINK, INVITATION, FIRST_ADMINISTRATOR, PASSWORD_RESET, DEMO_SIGN_IN ->
          Optional.empty();
    };
  }
}
