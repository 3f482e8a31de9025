package org.faanbook.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.faanbook.play.HandsTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class BadInputTest {
  private static final List<String> ODD_VALUES =
      List.of(
          "null",
          "true",
          "-1",
          "1.5",
          "1e999999999",
          "2147483647",
          "99999999999999999999",
          "''",
          "'x'",
          "'\\u0000'",
          "'\\ud800'",
          "[]",
          "[null]",
          "[[]]",
          "{}",
          "{'x': 1}",
          "'00000000-0000-0000-0000-000000000000'");

  private static String route(Night night, String name) {
    return switch (name) {
      case "players", "competitions", "payments" -> "clubs/" + night.club() + "/" + name;
      case "games" -> "competitions/" + night.competition() + "/games";
      case "hands" -> "games/" + night.game() + "/hands";
      case "corrections" -> "games/" + night.game() + "/hands/1/corrections";
      default -> name;
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          clubs        | {}                                                         | 400 | missing-field  | name
          clubs        | {'name': 5}                                                | 400 | bad-field      | name
          clubs        | {'name': 'x', 'colour': 'red'}                             | 400 | unknown-field  | colour
          clubs        | {'name': 'x', 'visibility': 'PUBLIC'}                      | 400 | bad-field      | visibility
          clubs        | {'name': 'x', 'timeZone': 'Mars'}                          | 400 | bad-field      | timeZone
          clubs        | {'name': 'x', 'currency': 'dollars'}                       | 422 | bad-value      | currency
          players      | {'name': ' \\u200b '}                                      | 422 | bad-value      | name
          players      | {'name': 'a\\u0000b'}                                      | 422 | bad-value      | name
          players      | {'name': 'a\\ud800'}                                       | 422 | bad-value      | name
          competitions | {'rules': 'hkma'}                                          | 400 | missing-field  | name
          competitions | {'name': 'x', 'rules': {'base': 'hkma', 'cap': 2}}         | 422 | bad-rules      | rules.minimum
          competitions | {'name': 'x', 'rules': {'base': 'hkma', 'kap': 2}}         | 400 | unknown-field  | rules.kap
          competitions | {'name': 'x', 'rules': 'hkma', 'stake': 0.25}              | 400 | bad-field      | stake
          competitions | {'name': 'x', 'rules': 'hkma', 'stake': '-1'}              | 422 | bad-value      | stake
          competitions | {'name': 'x', 'rules': 'hkma', 'date': '2026-02-30'}       | 400 | bad-field      | date
          competitions | {'name': 'x', 'rules': 'hkma', 'date': '+99999999-01-01'}  | 422 | bad-value      | date
          competitions | {'name': 'x', 'rules': 'hkma', 'plannedRounds': 3}         | 422 | bad-value      | plannedRounds
          games        | {'seats': ['A', 'B']}                                      | 422 | bad-value      | seats
          games        | {'seats': ['A', 'B', 'C', 'C']}                            | 422 | bad-value      | seats
          games        | {'seats': ['A', 'B', 'C', 'outsider']}                     | 422 | unknown-player | seats[3]
          hands        | {'winner': 'A'}                                            | 400 | bad-field      | type
          hands        | {'type': 'draw', 'winner': 'A'}                            | 400 | unknown-field  | winner
          hands        | {'type': 'win', 'winner': 'A', 'faan': 3}                  | 400 | missing-field  | discarder
          hands        | {'type': 'win', 'winner': 'A', 'discarder': 'B', 'selfDraw': true, 'faan': 3} | 400 | bad-field | discarder
          hands        | {'type': 'win', 'winner': 'A', 'discarder': 'B'}           | 400 | missing-field  | hand
          hands        | {'type': 'win', 'winner': 'A', 'discarder': 'B', 'faan': '3'} | 400 | bad-field   | faan
          hands        | {'type': 'win', 'winner': 'E', 'discarder': 'B', 'faan': 3} | 422 | not-at-table  | winner
          hands        | {'type': 'false-win', 'offender': 'E'}                     | 422 | not-at-table   | offender
          corrections  | {'void': true}                                             | 400 | missing-field  | reason
          corrections  | {'reason': '', 'void': true}                               | 422 | bad-value      | reason
          corrections  | {'reason': 'x', 'void': false}                             | 400 | missing-field  | replacement
          corrections  | {'reason': 'x', 'void': true, 'replacement': {'type': 'draw'}} | 400 | bad-field  | replacement
          corrections  | {'reason': 'x', 'replacement': {'type': 'win', 'winner': 'A', 'selfDraw': true, 'faan': 1}} | 422 | below-minimum | replacement.faan
          payments     | {'from': 'A', 'amount': '1'}                               | 400 | missing-field  | to
          payments     | {'from': 'A', 'to': 'A', 'amount': '1'}                    | 422 | bad-value      | to
          payments     | {'from': 'A', 'to': 'outsider', 'amount': '1'}             | 422 | unknown-player | to
          payments     | {'from': 'A', 'to': 'B', 'amount': '0.00'}                 | 422 | bad-value      | amount
          payments     | {'from': 'A', 'to': 'B', 'amount': '1.005'}                | 422 | bad-value      | amount
          """)
  void namesTheFieldAndRecordsNothing(
      String route, String body, int status, String code, String field) {
    Night night =
        Night.start(
            Api.administrator(), "'rules': 'hkma'", "link", "Mei", "José", "陳大文", "Peter", "Wing");
    night.play(HandsTest.DRAW);
    String outsider = body.contains("outsider") ? Night.under("'hkma'").players().get(0) : "";
    List<JsonNode> before = night.events();

    JsonNode problem =
        night.post(route(night, route), body.replace("outsider", outsider)).refused(status, code);

    assertThat(problem.get("field").asText()).isEqualTo(field);
    assertThat(night.events()).isEqualTo(before);
  }

  @Test
  void unreadableRequestsGetProblemsToo() {
    Api api = Api.administrator();
    for (String body :
        List.of(
            "",
            "null",
            "[]",
            "{",
            "{} {}",
            "{'name': 'a', 'name': 'b'}",
            "{'x': " + "[".repeat(5_000))) {
      assertThat(api.post("clubs", body).expect(400).json().get("code").asText())
          .isIn("unreadable", "unknown-field");
    }
    api.send("POST", "clubs", new byte[] {'{', '"', (byte) 0xFF, '"'}).refused(400, "unreadable");
    api.post("clubs", "{'name': '" + "x".repeat(101) + "'}").refused(422, "bad-value");
    api.post("clubs", "{'name': '" + "x".repeat(70_000) + "'}").refused(413, "too-large");
    api.post("score", " ".repeat(12_000_000)).refused(413, "too-large");
    api.with("Content-Type", "text/plain")
        .post("clubs", "{'name': 'x'}")
        .refused(415, "unsupported-media-type");
    Reply delete = api.send("DELETE", "clubs", new byte[0]);
    delete.refused(405, "method-not-allowed");
    assertThat(delete.response().header("Allow")).isEqualTo("GET, HEAD, POST");
    api.get("games/nonsense").refused(404, "not-found");
    api.get("games/" + UUID.randomUUID()).refused(404, "not-found");
    api.get("clubs?page=0").refused(400, "bad-field");
    api.get("clubs/" + Night.under("'hkma'").club() + "/events?after=x").refused(400, "bad-field");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "clubs | {'name': 'x', 'currency': 'HKD', 'visibility': 'link', 'timeZone': 'UTC'}",
        "competitions | {'name': 'x', 'kind': 'tournament', 'stake': '1', 'date': '2026-01-01', 'plannedRounds': 2, 'rules': 'hkma'}",
        "games | {'seats': ['A', 'B', 'C', 'D'], 'dropIn': true}",
        "payments | {'from': 'A', 'to': 'B', 'amount': '1'}",
        "hands | {'type': 'multiple-win', 'discarder': 'C', 'wins': [{'winner': 'A', 'faan': 3, 'robbedKong': true}, {'winner': 'B', 'faan': 3, 'liable': 'D'}]}",
        "corrections | {'reason': 'x', 'laterHands': 'keep', 'replacement': {'type': 'false-win', 'number': 1, 'offender': 'A'}}",
        "score | {'roundWind': 'east', 'winner': 'south', 'selfDraw': true, 'liable': 'west', 'hand': {'concealed': '123m456m789m1z',"
            + " 'melds': [{'kind': 'pung', 'tiles': '777z'}], 'winningTile': '1z', 'bonusTiles': '1f', 'conditions': ['last-tile']},"
            + " 'rules': {'base': 'wikipedia', 'minimum': 1, 'cap': 2, 'curve': [1, 2, 3], 'scale': 1, 'flowers': true, 'winds': 1,"
            + " 'faan': {'half-flush': 2}, 'absorbs': {'half-flush': ['self-draw']}, 'falseWin': {'to': 'club', 'points': 1},"
            + " 'liabilityGrounds': ['fourth-kong']}}"
      })
  void noValueInAnyFieldGivesAServerError(String name, String body) throws JsonProcessingException {
    Night night = Night.under("{'base': 'hkma', 'multipleWinners': true}");
    night.play(HandsTest.DRAW);
    String route = route(night, name);
    assertThat(night.post(route, body).status()).isIn(200, 201);
    JsonNode request = new ObjectMapper().readTree(body.replace('\'', '"'));

    eachVariant(
        request,
        () -> {
          Reply reply = night.post(route, request.toString().replace('"', '\''));
          assertThat(reply.status()).as(request + reply.text()).isIn(200, 201, 400, 409, 422);
        });
  }

  private static void eachVariant(JsonNode node, Runnable send) {
    if (node instanceof ObjectNode object) {
      object.properties().stream()
          .map(Map.Entry::getKey)
          .toList()
          .forEach(name -> vary(object.get(name), value -> object.set(name, value), send));
    } else if (node instanceof ArrayNode array) {
      vary(array.get(0), value -> array.set(0, value), send);
    }
  }

  private static void vary(JsonNode original, Consumer<JsonNode> put, Runnable send) {
    for (String odd : ODD_VALUES) {
      put.accept(new POJONode(new RawValue(odd)));
      send.run();
    }
    put.accept(original);
    eachVariant(original, send);
  }
}
