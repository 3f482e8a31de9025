package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.faanbook.testing.Api;
import org.faanbook.testing.Fixtures;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/**
 * Two clubs do the same things. Wherever one shows a plain name, the other must show its awkward
 * one, as typed.
 */
@QuarkusTest
class AwkwardNamesTest {
  private static final List<String> PLAIN =
      List.of("Plainone", "Plaintwo", "Plainthree", "Plainfour");
  private static final List<String> AWKWARD =
      List.of("<script>x</script>", "=1+1", "'; --", "𨋢{0}&amp");

  @Test
  void everyPageAnswerAndExportHasThemAsTyped() throws IOException {
    Map<String, String> plain = everythingRead(PLAIN);
    Map<String, String> awkward = everythingRead(AWKWARD);

    assertThat(plain.values().stream().filter(text -> text.contains(PLAIN.get(1))))
        .hasSizeGreaterThan(40);
    plain.forEach(
        (route, text) -> {
          for (int index = 0; index < PLAIN.size(); index++) {
            assertThat(count(awkward.get(route), AWKWARD.get(index)))
                .as(route + " " + AWKWARD.get(index))
                .isEqualTo(count(text, PLAIN.get(index)));
          }
        });
  }

  private static Map<String, String> everythingRead(List<String> names) throws IOException {
    Map<String, String> things = playWith(names);
    Map<String, String> read = new TreeMap<>();
    for (String line : Fixtures.lines("routes")) {
      String route = line.split(" +")[2];
      String collection = route.replaceFirst("^(?:/api/v1)?/([a-z]+)/\\{id}.*", "$1");
      if (line.contains(" GET ") && things.containsKey(collection) && !route.endsWith("/archive")) {
        for (String competition : List.of(things.get("competitions"), things.get("night"))) {
          String path =
              route
                  .replace("/competitions/{id}", "/competitions/" + competition)
                  .replace("{id}", things.get(collection))
                  .replace("{competition}", competition)
                  .replaceAll("\\{\\w+}", "1");
          read.merge(route, textOf(route, Api.administrator().get(path)), String::concat);
        }
      }
    }
    return read;
  }

  /** Every kind of text that somebody can type holds all four names. */
  private static Map<String, String> playWith(List<String> names) {
    String all = new TextNode(String.join(" ", names)).toString();
    Night night =
        Night.start(Api.administrator(), "'rules': 'hkma'", "link", names.toArray(String[]::new));
    String club = "clubs/" + night.club();
    night.play(Night.win('A', 'B', 3), Night.win('C', 'D', 5));
    post(club + "/settings", "{\"name\": %s}", all);
    Map<String, String> things =
        new HashMap<>(
            Map.of(
                "clubs",
                night.club(),
                "night",
                night.competition(),
                "players",
                night.players().get(0),
                "games",
                night.game()));
    JsonNode correction =
        post(
            "games/" + night.game() + "/hands/2/corrections",
            "{\"reason\": %s, \"replacement\": {\"type\": \"win\", \"winner\": \""
                + night.players().get(2)
                + "\", \"discarder\": \""
                + night.players().get(3)
                + "\", \"faan\": 4}}",
            all);
    things.put("corrections", correction.get("id").asText());
    things.put("hands", correction.get("hand").asText());
    things.put(
        "seasons",
        post(
                club + "/seasons",
                "{\"name\": %s, \"from\": \"2026-01-01\", \"to\": \"2026-12-31\"}",
                all)
            .get("id")
            .asText());
    things.put("keys", post(club + "/tokens", "{\"label\": %s}", all).get("id").asText());
    things.put("competitions", holdATournament(night, all));
    things.put(
        "entries",
        post(
                club + "/payments",
                "{\"note\": %s, \"amount\": \"5\", \"from\": \""
                    + night.players().get(1)
                    + "\", \"to\": \""
                    + night.players().get(0)
                    + "\"}",
                all)
            .get("id")
            .asText());
    things.put("statements", post(club + "/statements", "{\"title\": %s}", all).get("id").asText());
    return things;
  }

  private static String holdATournament(Night night, String all) {
    String club = "clubs/" + night.club();
    String players = night.players().stream().map(id -> "\"" + id + "\"").toList().toString();
    String id =
        post(club + "/competitions", "{\"name\": %s, \"kind\": \"tournament\"}", all)
            .get("id")
            .asText();
    String tournament = "competitions/" + id;
    post(tournament + "/entrants", "{\"team\": %s, \"players\": " + players + "}", all);
    post(tournament + "/schedule", "{\"text\": \"1 2 3 4\"}");
    post(tournament + "/rounds", "{\"seating\": \"schedule\"}");
    String penalty =
        post(
                tournament + "/penalties",
                "{\"reason\": %s, \"points\": 8, \"player\": \"" + night.players().get(1) + "\"}",
                all)
            .get("id")
            .asText();
    post(tournament + "/appeals", "{\"reason\": %s, \"entry\": \"" + penalty + "\"}", all);
    post(tournament + "/draft", "{\"seating\": \"random\"}");
    return id;
  }

  private static JsonNode post(String path, String body, Object... texts) {
    Reply reply =
        Api.administrator()
            .send("POST", path, body.formatted(texts).getBytes(StandardCharsets.UTF_8));
    assertThat(reply.status()).as(reply.text()).isLessThan(300);
    return reply.json();
  }

  /**
   * What a reader of that format gets. Markup that a name had smuggled in would be no part of it.
   */
  private static String textOf(String route, Reply reply) throws IOException {
    assertThat(reply.status()).as(route).isLessThan(500);
    assertThat(reply.response().headers().toString()).doesNotContain(AWKWARD).doesNotContain(PLAIN);
    String type = reply.response().contentType();
    if (type.contains("html")) {
      Document page = Jsoup.parse(reply.text());
      return page.text()
          + page.getAllElements().stream()
              .flatMap(element -> element.attributes().asList().stream())
              .map(Attribute::getValue)
              .map(
                  value ->
                      value.startsWith("https://wa.me")
                          ? URLDecoder.decode(value, StandardCharsets.UTF_8)
                          : value)
              .toList();
    }
    if (type.contains("spreadsheet")) {
      try (ReadableWorkbook book =
          new ReadableWorkbook(new ByteArrayInputStream(reply.response().asByteArray()))) {
        List<String> cells = new ArrayList<>();
        for (Sheet sheet : book.getSheets().toList()) {
          sheet
              .read()
              .forEach(
                  row ->
                      row.stream()
                          .filter(cell -> cell != null && cell.getType() == CellType.STRING)
                          .forEach(cell -> cells.add(cell.getText())));
        }
        return cells.toString();
      }
    }
    if (type.contains("calendar")) {
      // A calendar folds its long lines, and puts a backslash before punctuation.
      return reply.text().replace("\r\n ", "").replaceAll("\\\\([;,\\\\])", "$1");
    }
    if (type.contains("csv")) {
      assertThat(reply.text()).as(route).doesNotContainPattern("(?m)(^|,)\"?=");
    }
    return type.contains("json") ? reply.json().toString() : reply.text();
  }

  private static int count(String text, String name) {
    return text.split(java.util.regex.Pattern.quote(name), -1).length - 1;
  }
}
