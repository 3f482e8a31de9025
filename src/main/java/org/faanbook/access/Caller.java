package org.faanbook.access;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.faanbook.club.Visibility;
import org.faanbook.journal.Author;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request, as its credentials prove. Each kind answers for every {@link Right} in a
 * switch without a default, so the compiler makes a new kind, role or right say what it allows.
 */
public sealed interface Caller {
  Caller NOBODY = new Nobody();

  /** The scope is null where the address names no club. */
  boolean may(Right right, @Nullable Scope scope);

  /** Returns the name that the log records for this caller's writes here. */
  String author(@Nullable Scope scope);

  /** Returns the name that this caller's idempotency keys belong to here. */
  String credential(@Nullable Scope scope);

  /** The clubs to list for this caller, beside the public ones. */
  Set<UUID> clubs();

  /** The account behind the request, if there is one. */
  @Nullable UUID person();

  /** A visitor without credentials. */
  record Nobody() implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE -> true;
        case READ -> scope != null && scope.visibility() != Visibility.PRIVATE;
        case SIGNED_IN, SCORE, ORGANISE, OWN, ADMINISTER -> false;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      throw Fault.UNAUTHENTICATED.because("request.needs-token");
    }

    @Override
    public String credential(@Nullable Scope scope) {
      return author(scope);
    }

    @Override
    public Set<UUID> clubs() {
      return Set.of();
    }

    @Override
    public @Nullable UUID person() {
      return null;
    }
  }

  /** A phone that holds the scorer links of these games. */
  record Scorer(Set<UUID> games) implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      boolean ownGame = scope != null && scope.game() != null && games.contains(scope.game());
      return switch (right) {
        case ANYONE -> true;
        case READ -> ownGame || NOBODY.may(right, scope);
        case SCORE -> ownGame;
        case SIGNED_IN, ORGANISE, OWN, ADMINISTER -> false;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      return Author.TABLE;
    }

    /**
     * All of a game's links share one credential, so that a retry is recognised after a new link is
     * scanned.
     */
    @Override
    public String credential(@Nullable Scope scope) {
      return Author.TABLE + ":" + requireNonNull(scope).game();
    }

    @Override
    public Set<UUID> clubs() {
      return Set.of();
    }

    @Override
    public @Nullable UUID person() {
      return null;
    }
  }

  /**
   * A person who has signed in.
   *
   * @param roles by club
   * @param links the scorer links that the same browser holds, which count in clubs where the
   *     person has no role
   */
  record SignedIn(
      UUID person, String name, boolean administrator, Map<UUID, Role> roles, Scorer links)
      implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE, SIGNED_IN -> true;
        case READ, SCORE, ORGANISE, OWN ->
            administrator || roleGrants(right, scope) || links.may(right, scope);
        case ADMINISTER -> administrator;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      return actsByLink(scope) ? links.author(scope) : Authors.of(person);
    }

    @Override
    public String credential(@Nullable Scope scope) {
      return actsByLink(scope) ? links.credential(scope) : Authors.of(person);
    }

    @Override
    public Set<UUID> clubs() {
      return roles.keySet();
    }

    private boolean roleGrants(Right right, @Nullable Scope scope) {
      Role role = scope == null ? null : roles.get(scope.club());
      return role != null && role.grants(right);
    }

    private boolean actsByLink(@Nullable Scope scope) {
      return !administrator && !roleGrants(Right.SCORE, scope) && links.may(Right.SCORE, scope);
    }
  }

  /**
   * A program with an organiser's token for one club.
   *
   * @param person who made the token; null if it was made with the administrator's token
   */
  record ApiToken(UUID id, UUID club, @Nullable UUID person) implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      boolean ownClub = scope != null && scope.club().equals(club);
      return switch (right) {
        case ANYONE -> true;
        case READ -> ownClub || NOBODY.may(right, scope);
        case SCORE, ORGANISE -> ownClub;
        case SIGNED_IN, OWN, ADMINISTER -> false;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      return person == null ? credential(scope) : Authors.of(person);
    }

    @Override
    public String credential(@Nullable Scope scope) {
      return "token:" + id;
    }

    @Override
    public Set<UUID> clubs() {
      return Set.of(club);
    }
  }

  /** A program with the administrator's token, or the demo's. */
  record AdminToken(String name) implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE, READ, SCORE, ORGANISE, OWN, ADMINISTER -> true;
        case SIGNED_IN -> false;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      return name;
    }

    @Override
    public String credential(@Nullable Scope scope) {
      return name;
    }

    @Override
    public Set<UUID> clubs() {
      return Set.of();
    }

    @Override
    public @Nullable UUID person() {
      return null;
    }
  }
}
