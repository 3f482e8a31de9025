package org.faanbook.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A new club with one tournament. Its players are P1, P2 and so on; in bodies, {@code '#1'} stands
 * for P1's id.
 */
public record TournamentDay(Api api, String club, String id, List<String> players) {
  public static TournamentDay of(int entrants) {
    return of(Api.administrator(), entrants, "'rules': 'hkma'");
  }

  public static TournamentDay of(Api api, int entrants, String terms) {
    String club = api.post("clubs", "{'name': 'Test club', 'currency': 'HKD'}").id();
    String id =
        api.post(
                "clubs/" + club + "/competitions",
                "{'name': 'Open', 'kind': 'tournament', " + terms + "}")
            .id();
    TournamentDay day = new TournamentDay(api, club, id, new ArrayList<>());
    day.enter(entrants, "");
    return day;
  }

  /** More entrants; the terms start with a comma. */
  public void enter(int count, String terms) {
    String names =
        IntStream.rangeClosed(players.size() + 1, players.size() + count)
            .mapToObj(number -> "'P" + number + "'")
            .collect(Collectors.joining(","));
    List<String> all =
        post("entrants", "{'names': [" + names + "]" + terms + "}")
            .created()
            .findValuesAsText("player");
    players.addAll(all.subList(all.size() - count, all.size()));
  }

  public Reply post(String path, String body) {
    return api.post(
        path.startsWith("games/") ? path : "competitions/" + id + "/" + path,
        Pattern.compile("'#(\\d+)'")
            .matcher(body)
            .replaceAll(found -> "'" + players.get(Integer.parseInt(found.group(1)) - 1) + "'"));
  }

  public Reply get(String path) {
    return api.get("competitions/" + id + "/" + path);
  }

  public JsonNode draw(String seating) {
    return post("rounds", "{'seating': '" + seating + "'}").created();
  }

  /** Seats the next round as written: each table is four entry numbers. Returns its games. */
  public List<String> seat(String... tables) {
    post("schedule", "{'text': '" + String.join("\\n", tables) + "'}").ok();
    return games(draw("schedule"));
  }

  public void totals(String game, Object east, Object south, Object west, Object north) {
    post(
            "games/" + game + "/totals",
            "{'east': %s, 'south': %s, 'west': %s, 'north': %s}"
                .formatted(east, south, west, north))
        .ok();
  }

  public void win(String game, int winner, int discarder, int faan) {
    post(
            "games/" + game + "/hands",
            "{'type': 'win', 'winner': '#%d', 'discarder': '#%d', 'faan': %d}"
                .formatted(winner, discarder, faan))
        .created();
  }

  public void finish(JsonNode round) {
    games(round).forEach(game -> post("games/" + game + "/finish", "").ok());
  }

  /** Rebuilds the club from its log, and checks that the rows agree with it. */
  public void rebuildAndVerify() {
    Night night = new Night(api, club, id, "", players);
    night.verify();
    night.rebuild();
  }

  public void withdraw(int number) {
    post("entrants/change", "{'players': ['#" + number + "'], 'status': 'withdrawn'}").ok();
  }

  /** One field of the standings, in order of entry; a dash for whoever is not in them. */
  public String column(String field) {
    return column("standings", field);
  }

  public String column(String path, String field) {
    Map<String, String> cells = new HashMap<>();
    get(path)
        .ok()
        .get("rows")
        .forEach(row -> cells.put(row.get("player").asText(), row.path(field).asText("none")));
    return players.stream()
        .map(player -> cells.getOrDefault(player, "-"))
        .collect(Collectors.joining(" "));
  }

  public static List<String> games(JsonNode round) {
    return each(round.get("games")).map(game -> game.get("id").asText()).toList();
  }

  /** Each table's seats by its number, as entry numbers; 0 is a stand-in. */
  public Map<Integer, List<Integer>> tables(JsonNode round) {
    Map<Integer, List<Integer>> tables = new TreeMap<>();
    round
        .get("games")
        .forEach(game -> tables.put(game.get("table").asInt(), numbers(game.get("seats"))));
    return tables;
  }

  public List<Integer> numbers(JsonNode ids) {
    return each(ids).map(player -> players.indexOf(player.asText()) + 1).toList();
  }

  public static Stream<JsonNode> each(JsonNode list) {
    return java.util.stream.StreamSupport.stream(list.spliterator(), false);
  }

  /** Every meeting of a pair after its first, counted from the seats alone. */
  public static int repeats(Collection<List<Integer>> tables) {
    Set<Set<Integer>> met = new HashSet<>();
    int repeats = 0;
    for (List<Integer> seats : tables) {
      for (int one = 0; one < 4; one++) {
        for (int other = 0; other < one; other++) {
          repeats +=
              seats.get(one) == 0
                      || seats.get(other) == 0
                      || met.add(Set.of(seats.get(one), seats.get(other)))
                  ? 0
                  : 1;
        }
      }
    }
    return repeats;
  }
}
