package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A new club with one competition and one game. In bodies, {@code 'A'} to {@code 'D'} stand for the
 * four players, in the order of their first seats.
 */
public record Night(Api api, String club, String competition, String game, List<String> players) {
  public static Night under(String rules) {
    return start(Api.administrator(), "'rules': " + rules, "link", "Mei", "José", "陳大文", "Peter");
  }

  public static Night start(Api api, String terms, String visibility, String... names) {
    String club =
        api.post(
                "clubs",
                "{'name': 'Test club', 'currency': 'HKD', 'visibility': '" + visibility + "'}")
            .id();
    List<String> players =
        Stream.of(names)
            .map(
                name ->
                    api.send(
                            "POST",
                            "clubs/" + club + "/players",
                            ("{\"name\":" + new TextNode(name) + "}").getBytes(UTF_8))
                        .id())
            .toList();
    return new Night(api, club, "", "", players).anotherCompetition(terms);
  }

  public Night anotherCompetition(String terms) {
    String id = post("clubs/" + club + "/competitions", "{'name': 'Friday', " + terms + "}").id();
    return new Night(api, club, id, "", players).anotherGame();
  }

  public Night anotherGame() {
    String id =
        post("competitions/" + competition + "/games", "{'seats': ['A', 'B', 'C', 'D']}").id();
    return new Night(api, club, competition, id, players);
  }

  public Night as(Api other) {
    return new Night(other, club, competition, game, players);
  }

  public static String win(char winner, char discarder, int faan) {
    return "{'type': 'win', 'winner': '%c', 'discarder': '%c', 'faan': %d}"
        .formatted(winner, discarder, faan);
  }

  public Reply post(String path, String body) {
    String filled = body;
    for (int index = 0; index < players.size(); index++) {
      filled = filled.replace("'" + (char) ('A' + index) + "'", "'" + players.get(index) + "'");
    }
    return api.post(path, filled);
  }

  public Reply log(String hand) {
    return post("games/" + game + "/hands", hand);
  }

  public void play(String... hands) {
    Stream.of(hands).forEach(hand -> log(hand).created());
  }

  public Reply correct(int number, String change) {
    return post(
        "games/" + game + "/hands/" + number + "/corrections",
        "{'reason': 'A slip', " + change + "}");
  }

  public JsonNode state() {
    return api.get("games/" + game).ok();
  }

  /** The four players' figures in an object keyed by player, such as "32 -32 0 0". */
  public String byPlayer(JsonNode points) {
    return players.stream()
        .limit(4)
        .map(player -> points.get(player).asText())
        .collect(Collectors.joining(" "));
  }

  public String totals() {
    return byPlayer(state().get("totals"));
  }

  /** One column of a list of rows, in the players' order. */
  public String column(String path, String field) {
    Map<String, String> cells = new HashMap<>();
    api.get(path)
        .ok()
        .get("rows")
        .forEach(row -> cells.put(row.get("player").asText(), row.get(field).asText()));
    return players.stream()
        .filter(cells::containsKey)
        .map(cells::get)
        .collect(Collectors.joining(" "));
  }

  public String standings() {
    return column("competitions/" + competition + "/standings", "points");
  }

  public String balances() {
    return column("clubs/" + club + "/balances", "amount");
  }

  /** Each hand's round and dealer, and then the next hand's, such as "east:A east:B over". */
  public String deals() {
    JsonNode state = state();
    List<String> deals = new ArrayList<>();
    state.get("hands").forEach(hand -> deals.add(deal(hand)));
    deals.add(state.get("next").isNull() ? "over" : deal(state.get("next")));
    return String.join(" ", deals);
  }

  private String deal(JsonNode hand) {
    return hand.get("roundWind").asText()
        + ":"
        + (char) ('A' + players.indexOf(hand.get("dealer").asText()));
  }

  public List<JsonNode> events() {
    List<JsonNode> events = new ArrayList<>();
    JsonNode page = api.get("clubs/" + club + "/events").ok();
    while (!page.get("next").isNull()) {
      page.get("events").forEach(events::add);
      page = api.get("clubs/" + club + "/events?after=" + page.get("next").asText()).ok();
    }
    return events;
  }

  /** Fails unless this club's log is whole and its rows are what the log adds up to. */
  public void verify() {
    JsonNode verdict = api.get("admin/verify?club=" + club).ok();
    assertThat(verdict.get("findings")).isEmpty();
    assertThat(verdict.get("events").asInt()).isPositive();
  }

  public void rebuild() {
    api.post("admin/rebuild?club=" + club, "").ok();
  }
}
