package org.faanbook.scoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.faanbook.api.ApiJson;
import org.faanbook.api.Problem;
import org.faanbook.api.RequestReader;
import org.faanbook.play.api.ScoreRequest;
import org.faanbook.text.Refusal;

/** Turns the left side of a rule-book line into a request, and answers it. */
final class RuleLine {
  private static final ObjectMapper JSON = new ObjectMapper();

  private RuleLine() {}

  static JsonNode answer(String line) {
    return answerJson(request(line));
  }

  static JsonNode answerJson(String request) {
    Object answer;
    try {
      answer = RequestReader.read(request.getBytes(UTF_8), ScoreRequest.class).answer();
    } catch (Refusal refusal) {
      answer = Problem.of(refusal, Locale.ENGLISH);
    }
    try {
      return JSON.readTree(ApiJson.write(answer));
    } catch (JsonProcessingException unreadable) {
      throw new AssertionError(unreadable);
    }
  }

  private static String request(String line) {
    List<String> words = List.of(line.strip().split(" +"));
    ObjectNode request =
        JsonNodeFactory.instance.objectNode().put("roundWind", "east").put("winner", "west");
    request.putObject("rules").put("base", words.get(0));
    words.subList(1, words.size()).forEach(word -> add(request, word));
    return request.toString();
  }

  private static void add(ObjectNode request, String word) {
    String[] parts = word.split(":", 2);
    switch (parts[0]) {
      case "discard" -> request.put("discarder", "north");
      case "self-draw" -> request.put("selfDraw", true);
      case "robbed" -> request.put("robbedKong", true);
      case "from" -> request.put("discarder", parts[1]);
      case "seat" -> request.put("winner", parts[1]);
      case "round" -> request.put("roundWind", parts[1]);
      case "liable" -> request.put("liable", parts[1]);
      case "faan" -> request.put("faan", Integer.parseInt(parts[1]));
      case "option" -> {
        String[] option = parts[1].split("=", 2);
        request.withObject("rules").putRawValue(option[0], new RawValue(option[1]));
      }
      case "called" ->
          Stream.of(parts[1].split(","))
              .filter(id -> !id.isEmpty())
              .forEach(request.withArray("called")::add);
      case "bonus" -> request.withObject("hand").put("bonusTiles", parts[1]);
      case "chow", "pung", "kong", "concealed-kong" ->
          request
              .withObject("hand")
              .withArray("melds")
              .addObject()
              .put("kind", parts[0])
              .put("tiles", parts[1]);
      default -> {
        ObjectNode hand = request.withObject("hand");
        if (word.startsWith("+")) {
          hand.put("winningTile", word.substring(1));
        } else if (Character.isDigit(word.charAt(0))) {
          hand.put("concealed", word);
        } else {
          hand.withArray("conditions").add(word);
        }
      }
    }
  }
}
