package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.club.Visibility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds every kind of caller against every right. */
class CallerTest {
  private static final UUID CLUB = new UUID(0, 1);
  private static final UUID OTHER_CLUB = new UUID(0, 2);
  private static final UUID GAME = new UUID(0, 3);
  private static final UUID OTHER_GAME = new UUID(0, 4);
  private static final UUID PERSON = new UUID(0, 5);
  private static final UUID TOKEN = new UUID(0, 6);

  private static final Caller.Phone LINK = new Caller.Phone(Set.of(GAME), Map.of(), List.of());
  private static final Caller.Phone NO_LINK = Caller.Phone.EMPTY;

  private static final Map<String, Caller> CALLERS =
      Map.of(
          "nobody",
          Caller.NOBODY,
          "scorer",
          LINK,
          "organiser",
          signedIn(CLUB, Role.ORGANISER, NO_LINK),
          "owner",
          signedIn(CLUB, Role.OWNER, NO_LINK),
          "other owner",
          signedIn(OTHER_CLUB, Role.OWNER, NO_LINK),
          "guest with link",
          signedIn(OTHER_CLUB, Role.OWNER, LINK),
          "administrator",
          new Caller.SignedIn(PERSON, "Mei", true, Map.of(), NO_LINK),
          "token",
          new Caller.ApiToken(TOKEN, CLUB, PERSON),
          "other token",
          new Caller.ApiToken(TOKEN, OTHER_CLUB, PERSON),
          "admin token",
          new Caller.AdminToken("admin"));

  /**
   * The columns are the rights where no club is named, in a private club, and at the game whose
   * link the scorer holds. Everyone has ANYONE, and ORGANISE stands also for what members and table
   * links have.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nobody          | ''        | ''                                | ''
          scorer          | ''        | ''                                | READ SCORE
          organiser       | SIGNED_IN | SIGNED_IN READ SCORE ORGANISE     | SIGNED_IN READ SCORE ORGANISE
          owner           | SIGNED_IN | SIGNED_IN READ SCORE ORGANISE OWN | SIGNED_IN READ SCORE ORGANISE OWN
          other owner     | SIGNED_IN | SIGNED_IN                         | SIGNED_IN
          guest with link | SIGNED_IN | SIGNED_IN                         | SIGNED_IN READ SCORE
          token           | ''        | READ SCORE ORGANISE               | READ SCORE ORGANISE
          other token     | ''        | ''                                | ''
          administrator   | SIGNED_IN READ SCORE ORGANISE OWN ADMINISTER | SIGNED_IN READ SCORE ORGANISE OWN ADMINISTER | SIGNED_IN READ SCORE ORGANISE OWN ADMINISTER
          admin token     | READ SCORE ORGANISE OWN ADMINISTER | READ SCORE ORGANISE OWN ADMINISTER | READ SCORE ORGANISE OWN ADMINISTER
          """)
  void hasTheseRightsAndNoOthers(String who, String outside, String inClub, String atGame) {
    Caller caller = CALLERS.get(who);

    assertThat(granted(caller, null)).as("where no club is named").isEqualTo(rights(outside));
    for (Visibility visibility : Visibility.values()) {
      String open = visibility == Visibility.PRIVATE ? "" : " READ";
      assertThat(granted(caller, new Scope(CLUB, visibility, null, 1)))
          .as("in a %s club", visibility)
          .isEqualTo(rights(inClub + open));
      assertThat(granted(caller, new Scope(CLUB, visibility, OTHER_GAME, 1)))
          .as("at another game of a %s club", visibility)
          .isEqualTo(rights(inClub + open));
      assertThat(granted(caller, new Scope(CLUB, visibility, GAME, 1)))
          .as("at the game of a %s club", visibility)
          .isEqualTo(rights(atGame + open));
    }
  }

  @Test
  void theTableHasEveryKindOfCaller() {
    assertThat(CALLERS.values().stream().<Class<?>>map(Caller::getClass).distinct())
        .containsExactlyInAnyOrder(Caller.class.getPermittedSubclasses());
  }

  @Test
  void aGuestWithALinkWritesAsTheTableAndAnOrganiserWithOneAsThemself() {
    Scope game = new Scope(CLUB, Visibility.LINK, GAME, 1);
    Caller guest = CALLERS.get("guest with link");

    assertThat(guest.author(game)).isEqualTo(LINK.author(game)).doesNotContain(PERSON.toString());
    assertThat(guest.credential(game)).isEqualTo(LINK.credential(game));
    assertThat(signedIn(CLUB, Role.ORGANISER, LINK).author(game)).contains(PERSON.toString());
  }

  @Test
  void aMemberReadsTheirOwnClubAndScoresOnlyWhereTheySit() {
    UUID alias = new UUID(0, 7);
    Caller member =
        new Caller.Phone(
            Set.of(),
            Map.of(CLUB, new Member(TOKEN, CLUB, PERSON, Set.of(PERSON, alias))),
            List.of());

    assertThat(granted(member, null)).isEqualTo(rights("MEMBER"));
    assertThat(granted(member, new Scope(OTHER_CLUB, Visibility.PRIVATE, null, 1)))
        .isEqualTo(rights(""));
    assertThat(granted(member, at(CLUB, List.of(TOKEN), 1))).isEqualTo(rights("READ MEMBER"));
    assertThat(granted(member, at(CLUB, List.of(alias), 1))).isEqualTo(rights("READ MEMBER SCORE"));
    assertThat(granted(member, about(alias))).isEqualTo(rights("READ MEMBER SELF"));
    assertThat(granted(member, about(TOKEN))).isEqualTo(rights("READ MEMBER"));
    assertThat(member.author(about(alias))).isEqualTo("member:" + PERSON);
  }

  @Test
  void aTableLinkRunsOnlyItsOwnTableInItsOwnClub() {
    Caller link = new Caller.Phone(Set.of(), Map.of(), List.of(new TableLink(CLUB, 2, false)));

    assertThat(granted(link, at(CLUB, List.of(), 2)))
        .isEqualTo(rights("READ ROOM SCORE RUN_TABLE"));
    assertThat(granted(link, at(CLUB, List.of(), 1))).isEqualTo(rights("ROOM"));
    assertThat(granted(link, at(CLUB, List.of(), null))).isEqualTo(rights("ROOM"));
    assertThat(granted(link, at(OTHER_CLUB, List.of(), 2))).isEqualTo(rights(""));
  }

  private static Scope at(UUID club, List<UUID> chairs, Integer table) {
    return new Scope(club, Visibility.PRIVATE, GAME, 1, null, new Scope.Seating(chairs, table));
  }

  private static Scope about(UUID player) {
    return new Scope(CLUB, Visibility.PRIVATE, null, 1, player, Scope.Seating.NONE);
  }

  private static Caller signedIn(UUID club, Role role, Caller.Phone links) {
    return new Caller.SignedIn(PERSON, "Mei", false, Map.of(club, role), links);
  }

  private static Set<Right> granted(Caller caller, Scope scope) {
    return Stream.of(Right.values())
        .filter(right -> caller.may(right, scope))
        .collect(Collectors.toSet());
  }

  private static Set<Right> rights(String names) {
    return Stream.of(
            ("ANYONE " + names)
                .replace("ORGANISE", "ORGANISE MEMBER SELF ROOM RUN_TABLE")
                .split(" +"))
        .map(Right::valueOf)
        .collect(Collectors.toSet());
  }
}
