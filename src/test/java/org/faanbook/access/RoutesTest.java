package org.faanbook.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.testing.Api;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.Members;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Room;
import org.faanbook.testing.Route;
import org.faanbook.testing.TournamentDay;
import org.faanbook.testing.Visitor;
import org.faanbook.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every route against every role, by the tables in {@code src/test/resources/routes}. */
@QuarkusTest
class RoutesTest {
  private static final Map<String, Set<String>> MAY =
      Map.ofEntries(
          Map.entry("signed-in", Set.of("organiser", "owner", "other owner")),
          Map.entry("known", Set.of("seated member", "member")),
          Map.entry("known-anywhere", Set.of("seated member", "member", "other member")),
          Map.entry(
              "any-member", Set.of("seated member", "member", "other member", "administrator")),
          Map.entry("member", organisersAnd("seated member", "member")),
          Map.entry("self", organisersAnd("seated member")),
          Map.entry("room", organisersAnd("table link", "next table's link")),
          Map.entry("score", organisersAnd("scorer", "seated member", "table link")),
          Map.entry("run-table", organisersAnd("table link")),
          Map.entry("organise", organisersAnd()),
          Map.entry("own", Set.of("owner", "administrator")),
          Map.entry("administer", Set.of("administrator")));

  /** A fourth word in a line of the tables, for a route that stays open to the public. */
  private static final String OPEN_WHILE_HIDDEN = "open-while-hidden";

  private record Listed(
      String who, String method, String path, boolean openWhileHidden, boolean redirects) {}

  @Test
  void everyRouteIsInTheTables() throws IOException {
    assertThat(routes())
        .extracting(route -> route.method() + " " + route.path())
        .containsExactlyInAnyOrderElementsOf(Route.all().stream().map(Route::toString).toList());
  }

  @Test
  void everyRouteWithAnIdSaysWhichRowItNames() {
    assertThat(Route.all())
        .filteredOn(route -> route.path().contains("{id}"))
        .isNotEmpty()
        .filteredOn(route -> route.method().getAnnotation(Allow.class).id() == BelongsToClub.class)
        .isEmpty();
  }

  @Test
  void whileResultsAreHiddenThePublicGetsOnlyTheListedRoutesAndNoFigures() throws IOException {
    TournamentDay day = TournamentDay.of(4);
    String game = day.seat("1 2 3 4").get(0);
    Map<String, String> things =
        readableThings(new Night(day.api(), day.club(), day.id(), game, day.players()));
    // No id, hash or time can hold this figure, with or without a separator for thousands.
    String figure = "351.25";
    day.totals(game, "7" + figure, "-7" + figure, 0, 0);
    day.post("hide", "{}").ok();
    List<Listed> reads = routes().stream().filter(route -> route.who().equals("read")).toList();

    assertThat(reads)
        .allSatisfy(
            route -> {
              Reply reply = readAsThePublic(route, things);
              assertThat(reply.text()).doesNotContain(figure);
              if (route.openWhileHidden()) {
                reply.expect(200);
              } else if (route.path().startsWith("/api/")) {
                reply.refused(403, "results-hidden");
              } else {
                assertThat(reply.expect(403).text())
                    .contains(Message.of("ranking.hidden").inEnglish());
              }
            });

    day.post("reveal", "").ok();
    assertThat(reads)
        .filteredOn(Listed::openWhileHidden)
        .filteredOn(route -> readAsThePublic(route, things).text().contains(figure))
        .extracting(Listed::path)
        .as("the open routes that have something to hide")
        .contains(
            "/clubs/{id}/standings",
            "/api/v1/clubs/{id}/standings",
            "/seasons/{id}",
            "/seasons/{id}/players/{player}",
            "/api/v1/seasons/{id}/standings",
            "/competitions/{id}/projector");
  }

  private static Reply readAsThePublic(Listed route, Map<String, String> things) {
    String path = route.path().replace("{round}", "1").replace("{player}", things.get("players"));
    return Api.anyone().send(route.method(), fill(path, things), new byte[0]);
  }

  @ParameterizedTest
  @ValueSource(strings = {"link", "private"})
  void eachRoleGetsInOnlyWhereItMay(String visibility) throws IOException {
    Night night =
        Night.start(
            Api.administrator(), "'rules': 'hkma'", visibility, "Mei", "José", "陳大文", "Peter");
    night = Room.atTable(night, 1);
    Map<String, String> things = things(night);
    Map<String, Api> roles = roles(night);

    for (Listed route : routes()) {
      roles.keySet().parallelStream()
          .forEach(
              role -> {
                // Every write refuses this key after the rights are checked, so nothing changes.
                Reply reply =
                    roles
                        .get(role)
                        .keyed("x".repeat(256))
                        .send(route.method(), fill(route.path(), things), new byte[0]);
                check(route, role, mayUse(route, role, visibility), reply);
              });
    }
  }

  private static Set<String> organisersAnd(String... others) {
    return Stream.concat(
            Stream.of("token", "organiser", "owner", "administrator"), Stream.of(others))
        .collect(Collectors.toSet());
  }

  private static boolean mayUse(Listed route, String role, String visibility) {
    // The number in an address is always 1, which is not the next table's.
    if (role.equals("next table's link")
        && route.method().equals("GET")
        && route.path().contains("/tables/")) {
      return false;
    }
    if (!route.who().equals("read")) {
      return route.who().equals("anyone") || MAY.get(route.who()).contains(role);
    }
    boolean ofTheGame =
        route.path().matches("(/api/v1)?/(games|hands|corrections|side-payments)/.*");
    return visibility.equals("link")
        || MAY.get("member").contains(role)
        || (ofTheGame && MAY.get("score").contains(role));
  }

  private static void check(Listed route, String role, boolean may, Reply reply) {
    String what = role + " at " + route + ": " + reply.text();
    boolean page = !route.path().startsWith("/api/");
    if (!may) {
      int refusal =
          route.who().equals("read")
              ? 404
              : !List.of("nobody", "awaiting approval").contains(role) ? 403 : page ? 303 : 401;
      assertThat(reply.status()).as(what).isEqualTo(refusal);
      assertThat(reply.text()).as(what).doesNotContain("Mei", "Test club");
    } else if (route.method().equals("GET") && !route.path().matches(".*\\{(?!id|number).*")) {
      assertThat(reply.status()).as(what).isEqualTo(route.redirects() ? 303 : 200);
    } else if (page || route.method().equals("GET")) {
      assertThat(reply.status()).as(what).isLessThan(500).isNotEqualTo(401);
    } else {
      assertThat(reply.status()).as(what).isIn(400, 422);
    }
  }

  private static Map<String, Api> roles(Night night) {
    Night elsewhere = Night.under("'hkma'");
    Map<String, Api> roles = new LinkedHashMap<>();
    roles.put("nobody", Api.anyone());
    roles.put("scorer", scorer(night));
    roles.put("other scorer", scorer(night.anotherGame()));
    roles.put("seated member", Members.phone(night.players().get(0)).api());
    roles.put(
        "member",
        Members.api(night.post("clubs/" + night.club() + "/players", "{'name': 'Onlooker'}").id()));
    roles.put("other member", Members.api(elsewhere.players().get(0)));
    roles.put("awaiting approval", Members.askingAs(night.club(), night.players().get(0)));
    roles.put("table link", Room.link(night.club(), 1));
    roles.put("next table's link", Room.link(night.club(), 2));
    roles.put("other club's table link", Room.link(elsewhere.club(), 1));
    roles.put("token", token(night));
    roles.put("other token", token(elsewhere));
    roles.put("organiser", Visitor.joining(night.club(), "organiser", Visitor.uniqueName()).api());
    roles.put("owner", Visitor.joining(night.club(), "owner", Visitor.uniqueName()).api());
    roles.put(
        "other owner", Visitor.joining(elsewhere.club(), "owner", Visitor.uniqueName()).api());
    roles.put("administrator", Api.administrator());
    return roles;
  }

  private static Api scorer(Night night) {
    Visitor phone = new Visitor();
    phone.open("/");
    phone
        .open(
            Visitor.pathOf(
                night
                    .post("games/" + night.game() + "/scorer-links", "")
                    .created()
                    .get("url")
                    .asText()))
        .expect(303);
    return phone.api();
  }

  private static Api token(Night night) {
    return Api.anyone()
        .bearing(
            night
                .post("clubs/" + night.club() + "/tokens", "{'label': 'A script'}")
                .created()
                .get("token")
                .asText());
  }

  private static Map<String, String> things(Night night) {
    Map<String, String> things = readableThings(night);
    things.put("keys", night.post("clubs/" + night.club() + "/tokens", "{'label': 'Spare'}").id());
    things.put(
        "disputes",
        Members.api(night.players().get(0))
            .post("hands/" + things.get("hands") + "/disputes", "{'reason': 'Wrong'}")
            .id());
    things.putAll(BookThings.in(night));
    things.putAll(FileThings.in(night));
    return things;
  }

  /** One of each thing that the public can read, keyed by the start of its address. */
  private static Map<String, String> readableThings(Night night) {
    Map<String, String> things = new HashMap<>();
    String club = "clubs/" + night.club();
    things.put("clubs", night.club());
    things.put("players", night.players().get(0));
    things.put("competitions", night.competition());
    things.put("games", night.game());
    things.put(
        "side-payments",
        night
            .post(
                "games/" + night.game() + "/side-payments",
                "{'reason': 'Kong', 'points': {'A': 2, 'B': -2}}")
            .id());
    things.put("hands", night.log(Night.win('A', 'B', 3)).id());
    things.put("corrections", night.correct(1, "'replacement': " + Night.win('A', 'B', 4)).id());
    things.put(
        "seasons",
        night
            .post(club + "/seasons", "{'name': 'Spring', 'from': '2000-01-01', 'to': '2099-12-31'}")
            .id());
    return things;
  }

  private static String fill(String route, Map<String, String> things) {
    String path = route.replace("{number}", "1");
    for (Map.Entry<String, String> thing : things.entrySet()) {
      path =
          path.replace(
              "/" + thing.getKey() + "/{id}", "/" + thing.getKey() + "/" + thing.getValue());
    }
    assertThat(path).doesNotContain("{id}");
    return path.replaceAll("\\{\\w+}", UUID.randomUUID().toString());
  }

  private static List<Listed> routes() throws IOException {
    return Fixtures.lines("routes").stream()
        .map(line -> line.split(" +"))
        .map(
            parts ->
                new Listed(
                    parts[0],
                    parts[1],
                    parts[2],
                    List.of(parts).contains(OPEN_WHILE_HIDDEN),
                    List.of(parts).contains("redirects")))
        .toList();
  }
}
