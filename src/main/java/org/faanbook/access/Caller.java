package org.faanbook.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  /** The links that this caller holds. */
  Phone phone();

  /** A visitor without credentials. */
  record Nobody() implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE -> true;
        case READ -> scope != null && scope.visibility() != Visibility.PRIVATE;
        case SIGNED_IN, MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE, OWN, ADMINISTER -> false;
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

    @Override
    public Phone phone() {
      return Phone.EMPTY;
    }
  }

  /**
   * A phone, or a program, that holds links and has not signed in.
   *
   * @param games those whose scorer links it holds
   * @param members who it is known as, by club
   * @param tables the table links that it holds, the latest first
   */
  record Phone(Set<UUID> games, Map<UUID, Member> members, List<TableLink> tables)
      implements Caller {
    public static final Phone EMPTY = new Phone(Set.of(), Map.of(), List.of());

    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      if (scope == null) {
        return right == Right.MEMBER ? !members.isEmpty() : NOBODY.may(right, null);
      }
      Member member = members.get(scope.club());
      return switch (right) {
        case ANYONE -> true;
        case READ -> member != null || scores(scope) || NOBODY.may(right, scope);
        case MEMBER -> member != null;
        case SELF -> isNamed(member, scope);
        case ROOM -> !tablesIn(scope.club()).isEmpty();
        case SCORE -> scores(scope);
        case RUN_TABLE -> runsTable(scope);
        case SIGNED_IN, ORGANISE, OWN, ADMINISTER -> false;
      };
    }

    /** A member writes under their own name, whichever link gave them the right. */
    @Override
    public String author(@Nullable Scope scope) {
      return member(scope).map(member -> Author.member(member.player())).orElse(Author.TABLE);
    }

    /**
     * All of a game's links share one credential, so that a retry is recognised after a new link is
     * scanned.
     */
    @Override
    public String credential(@Nullable Scope scope) {
      Scope here = requireNonNull(scope);
      return member(here)
          .map(member -> Author.member(member.player()))
          .orElseGet(() -> Author.TABLE + ":" + requireNonNullElse(here.game(), here.club()));
    }

    @Override
    public Set<UUID> clubs() {
      return members.keySet();
    }

    @Override
    public @Nullable UUID person() {
      return null;
    }

    @Override
    public Phone phone() {
      return this;
    }

    public List<TableLink> tablesIn(UUID club) {
      return tables.stream().filter(link -> link.club().equals(club)).toList();
    }

    Optional<Member> member(@Nullable Scope scope) {
      return Optional.ofNullable(scope).map(here -> members.get(here.club()));
    }

    private static boolean isNamed(@Nullable Member member, Scope scope) {
      return member != null && scope.player() != null && member.aliases().contains(scope.player());
    }

    private boolean scores(Scope scope) {
      return (scope.game() != null && games.contains(scope.game()))
          || runsTable(scope)
          || member(scope).filter(member -> member.isAmong(scope.seating().chairs())).isPresent();
    }

    private boolean runsTable(Scope scope) {
      Integer table = scope.seating().table();
      return table != null
          && tablesIn(scope.club()).stream().anyMatch(link -> link.table() == table);
    }
  }

  /**
   * A person who has signed in.
   *
   * @param roles by club
   * @param phone the links that the same browser holds, which count in clubs where the person has
   *     no role
   */
  record SignedIn(
      UUID person, String name, boolean administrator, Map<UUID, Role> roles, Phone phone)
      implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE, SIGNED_IN -> true;
        case READ, MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE, OWN ->
            administrator || roleGrants(right, scope) || phone.may(right, scope);
        case ADMINISTER -> administrator;
      };
    }

    @Override
    public String author(@Nullable Scope scope) {
      return actsByLink(scope) ? phone.author(scope) : Authors.of(person);
    }

    @Override
    public String credential(@Nullable Scope scope) {
      return actsByLink(scope) ? phone.credential(scope) : Authors.of(person);
    }

    @Override
    public Set<UUID> clubs() {
      return Stream.concat(roles.keySet().stream(), phone.clubs().stream())
          .collect(Collectors.toSet());
    }

    private boolean roleGrants(Right right, @Nullable Scope scope) {
      Role role = scope == null ? null : roles.get(scope.club());
      return role != null && role.grants(right);
    }

    private boolean actsByLink(@Nullable Scope scope) {
      return scope != null
          && !administrator
          && !roles.containsKey(scope.club())
          && Stream.of(Right.SCORE, Right.MEMBER, Right.ROOM)
              .anyMatch(right -> phone.may(right, scope));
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
        case MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE -> ownClub;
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

    @Override
    public Phone phone() {
      return Phone.EMPTY;
    }
  }

  /** A program with the administrator's token, or the demo's. */
  record AdminToken(String name) implements Caller {
    @Override
    public boolean may(Right right, @Nullable Scope scope) {
      return switch (right) {
        case ANYONE, READ, MEMBER, SELF, ROOM, SCORE, RUN_TABLE, ORGANISE, OWN, ADMINISTER -> true;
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

    @Override
    public Phone phone() {
      return Phone.EMPTY;
    }
  }
}
