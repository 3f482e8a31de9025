package org.faanbook.director;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.faanbook.testing.Api;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.Reply;
import org.faanbook.testing.TournamentDay;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HiddenResultsTest {
  /**
   * What an outsider reads must not depend on the hidden result, at any route that they may use.
   */
  @Test
  void noPublicRouteChangesWithAHiddenResult() throws IOException {
    TournamentDay day = TournamentDay.of(4);
    String first = day.seat("1 2 3 4").get(0);
    day.totals(first, 11, 22, 33, -66);
    String last = day.seat("1 2 3 4").get(0);
    String hand =
        day.post(
                "games/" + last + "/hands",
                "{'type': 'win', 'winner': '#1', 'discarder': '#2', 'faan': 3}")
            .id();
    String correction = correct(day, last, 1, 2);
    day.post("hide", "{}").ok();
    Map<String, String> things =
        Map.of(
            "clubs",
            day.club(),
            "competitions",
            day.id(),
            "games",
            last,
            "hands",
            hand,
            "corrections",
            correction,
            "players",
            day.players().get(0));

    Map<String, String> before = sweep(things);
    correct(day, last, 4, 3);
    assertThat(sweep(things)).hasSizeGreaterThan(40).isEqualTo(before);

    Api.anyone().get("competitions/" + day.id() + "/standings").refused(403, "results-hidden");
    Api.anyone().get("games/" + first).ok();
    assertThat(day.api().get("/competitions/" + day.id() + "/projector").page().select(".places"))
        .as("not even for an organiser")
        .isEmpty();
    assertThat(day.column("points")).isEqualTo("11 22 -479 446");
    String token = day.post("games/" + last + "/scorer-links", "").created().get("token").asText();
    Api.anyone().bearing(token).get("games/" + last).ok();

    day.post("reveal", "").ok();
    Map<String, String> revealed = sweep(things);
    assertThat(revealed.get("/competitions/" + day.id() + "/projector")).contains("+446");
    assertThat(revealed.get("/clubs/" + day.club())).contains("+446");
  }

  private static String correct(TournamentDay day, String game, int winner, int discarder) {
    return day.post(
            "games/" + game + "/hands/1/corrections",
            "{'reason': 'x', 'replacement': {'type': 'win', 'winner': '#%d', 'discarder': '#%d', 'faan': 10}}"
                .formatted(winner, discarder))
        .id();
  }

  private static Map<String, String> sweep(Map<String, String> things) throws IOException {
    List<String> paths = new ArrayList<>();
    for (String route : Fixtures.lines("routes")) {
      String path = route.split(" +")[2].replaceAll("\\{(number|round)}", "1");
      String collection = path.replaceFirst("^(?:/api/v1)?/([a-z]+)/\\{id}.*", "$1");
      if (route.matches("read +GET.*") && things.containsKey(collection)) {
        paths.add(
            path.replace("{id}", things.get(collection))
                .replaceAll("\\{\\w+}", things.get("hands")));
      }
    }
    for (String query :
        List.of(
            "?from=2000-01-01",
            "?competition=" + things.get("competitions"),
            "?at=2999-01-01T00:00",
            "?at=2999-01-01T00:00&as=corrected")) {
      paths.add("/clubs/" + things.get("clubs") + "/standings" + query);
      paths.add("/api/v1/clubs/" + things.get("clubs") + "/standings" + query);
    }
    Map<String, String> read = new TreeMap<>();
    for (String path : paths) {
      Reply reply = Api.anyone().get(path);
      read.put(
          path,
          reply.text().startsWith("<!")
              ? Jsoup.parse(reply.text()).select("header, main").text()
              : reply.text().replaceAll("since=\\d+", ""));
    }
    return read;
  }
}
