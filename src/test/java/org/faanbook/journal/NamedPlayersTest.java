package org.faanbook.journal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.faanbook.release.Release;
import org.faanbook.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Undoing an import would remove a player whom an event forgot to name. */
class NamedPlayersTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  /** An id in any other field is taken for a player's, so that a new field cannot be overlooked. */
  private static final Pattern FIELDS_OF_OTHER_IDS =
      Pattern.compile(
          "\\w+Text|id|club|season|competitions?|games?|correction|entry|statement|transfer|sheet"
              + "|series|penalty|appeal|hand|dispute|claim|fee|except|only|payment|next");

  @ParameterizedTest
  @MethodSource("org.faanbook.release.Release#all")
  void eachReleasedEventNamesThePlayersWhoseIdsItHolds(Release release) throws IOException {
    List<JsonNode> lines = new ArrayList<>();
    for (String line : Files.readAllLines(release.archive())) {
      lines.add(JSON.readTree(line));
    }
    List<JsonNode> events = lines.stream().filter(line -> line.has("seq")).toList();
    UUID club = UUID.fromString(lines.get(0).get("club").asText());
    Set<UUID> players = new HashSet<>();

    for (JsonNode event : events) {
      String type = event.get("type").asText();
      String data = event.get("data").asText();
      if (type.endsWith("-joined")) {
        players.add(UUID.fromString(JSON.readTree(data).get("player").asText()));
      }
      Set<UUID> named = named(type, event.get("version").asInt(), data);
      named.remove(club);
      assertThat(named)
          .as("event %s, %s", event.get("seq"), type)
          .isEqualTo(
              players.stream()
                  .filter(player -> data.contains(player.toString()))
                  .collect(Collectors.toSet()));
    }
    assertThat(events).hasSize(lines.get(0).get("events").asInt());
    assertThat(players).isNotEmpty();
  }

  @Test
  void eachStoredSampleNamesThePlayersWhoseIdsItHolds() throws IOException {
    assertThat(Fixtures.lines("stored-events"))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] parts = line.split(" ", 3);
              Set<UUID> held = new HashSet<>();
              collectPlayers("", JSON.readTree(parts[2]), held);
              assertThat(named(parts[0], Integer.parseInt(parts[1]), parts[2]))
                  .as(parts[0])
                  .containsExactlyInAnyOrderElementsOf(held);
            });
  }

  private static Set<UUID> named(String type, int version, String data) {
    return new HashSet<>(EventType.stored(type, version).read(data).namedPlayers());
  }

  private static void collectPlayers(String field, JsonNode value, Set<UUID> players) {
    if (value.isArray()) {
      value.forEach(item -> collectPlayers(field, item, players));
    } else if (value.isObject()) {
      value.properties().forEach(each -> collectPlayers(each.getKey(), each.getValue(), players));
    } else if (ID.matcher(value.asText()).matches()
        && !FIELDS_OF_OTHER_IDS.matcher(field).matches()) {
      players.add(UUID.fromString(value.asText()));
    }
  }
}
