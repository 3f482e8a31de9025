package org.faanbook.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.rules.Pattern;
import org.faanbook.text.Coded;
import org.faanbook.tile.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Holds the scorer against other projects' test data, which is not ours to ship. See
 * docs/testing.md.
 */
@EnabledIfSystemProperty(named = "cases", matches = ".+", disabledReason = "needs -Dcases=FOLDER")
class OutsideCasesTest {
  private static final Map<String, String> WINDS =
      Map.of("E", "east", "S", "south", "W", "west", "N", "north");
  private static final Map<Character, String> MELDS =
      Map.of('c', "chow:", 'p', "pung:", 'k', "kong:", 'K', "concealed-kong:");

  /** Patterns that riichi and Hong Kong rules define alike. */
  private static final List<String> ALIKE =
      List.of(
          "half-flush",
          "full-flush",
          "seat-wind",
          "round-wind",
          "small-dragons",
          "thirteen-orphans",
          "four-concealed-pungs");

  @Test
  void otherScorersHands() throws IOException {
    List<String> lines = lines("outside-hands.jsonl");
    for (String line : lines) {
      JsonNode known = new ObjectMapper().readTree(line);
      JsonNode expect = known.get("expect");
      JsonNode answer = RuleLine.answerJson(known.get("ask").toString());
      assertThat(answer.path("status").asInt(200))
          .as(line)
          .isEqualTo(expect.get("refused").asBoolean() ? 422 : 200);
      if (expect.has("faan")) {
        assertThat(answer.get("faan")).as(line).isEqualTo(expect.get("faan"));
      }
      if (expect.has("winnerReceives")) {
        assertThat(answer.get("payments").get(known.at("/ask/winner").asText()))
            .as(line)
            .isEqualTo(expect.get("winnerReceives"));
      }
      expect
          .path("absent")
          .forEach(
              id ->
                  assertThat(answer.get("patterns").findValuesAsText("id"))
                      .as(line)
                      .doesNotContain(id.asText()));
    }
    System.out.println("outside-hands.jsonl: " + lines.size() + " agree");
  }

  @Test
  void winningHands() throws IOException {
    List<String> lines = lines("wins.tsv");
    for (String line : lines) {
      String[] cells = line.split("\t");
      String melds =
          Stream.of(cells[2].split(","))
              .filter(meld -> !meld.equals("-"))
              .map(meld -> MELDS.get(meld.charAt(0)) + meld.substring(1))
              .collect(Collectors.joining(" "));
      String source =
          cells[3].equals("S") ? "self-draw" : cells[4].equals("E") ? "from:south" : "from:east";
      JsonNode answer =
          RuleLine.answer(
              "wikipedia %s +%s %s %s seat:%s round:%s option:minimum=0"
                  .formatted(
                      cells[0], cells[1], melds, source, WINDS.get(cells[4]), WINDS.get(cells[5])));
      assertThat(answer.has("faan")).as(line + answer).isTrue();

      List<String> ours = new ArrayList<>(answer.get("patterns").findValuesAsText("id"));
      List<String> theirs = List.of(cells[6].split(","));
      assertThat(ours.stream().filter(ALIKE::contains))
          .as(line)
          .containsExactlyInAnyOrderElementsOf(theirs.stream().filter(ALIKE::contains).toList());
      assertThat(Collections.frequency(ours, "dragon-pung"))
          .as(line)
          .isEqualTo(theirs.stream().filter(List.of("red", "green", "white")::contains).count());
      // Riichi defines the rest more narrowly, so they must be among ours but need not be all of
      // them.
      assertThat(ours)
          .as(line)
          .containsAll(
              theirs.stream().filter(id -> Coded.find(Pattern.class, id).isPresent()).toList());
    }
    System.out.println("wins.tsv: " + lines.size() + " accepted, with their patterns");
  }

  @Test
  void shapes() throws IOException {
    List<String> lines = lines("shapes.tsv");
    List<Reading.Shape> columns =
        List.of(
            Reading.Shape.SETS_AND_PAIR, Reading.Shape.THIRTEEN_ORPHANS, Reading.Shape.SEVEN_PAIRS);
    for (String line : lines) {
      String[] cells = line.split("\t");
      assertThat(
              ReadingsTest.readings(Notation.read(cells[0])).stream()
                  .map(Reading::shape)
                  .distinct())
          .as(line)
          .containsExactlyInAnyOrderElementsOf(
              columns.stream()
                  .filter(shape -> cells[columns.indexOf(shape) + 1].equals("-1"))
                  .toList());
    }
    System.out.println("shapes.tsv: " + lines.size() + " agree");
  }

  private static List<String> lines(String file) throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of(System.getProperty("cases"), file)).stream()
            .filter(line -> !line.startsWith("#"))
            .toList();
    assertThat(lines).isNotEmpty();
    return lines;
  }
}
