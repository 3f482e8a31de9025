package org.faanbook.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.faanbook.testing.Night;
import org.faanbook.testing.TournamentDay;

/**
 * Signs up for a night by chance, and checks the list against a naive model: a line of those who
 * have a place and a line of those who wait, with people moved between them one at a time.
 */
final class SignUpSimulation {
  private final Night club;
  private final Random random;
  private final String night;
  private final List<String> coming = new ArrayList<>();
  private final List<String> waiting = new ArrayList<>();
  private int places = 3;

  SignUpSimulation(Night club, long seed) {
    this.club = club;
    random = new Random(seed);
    night =
        "competitions/"
            + club.post(
                    "clubs/" + club.club() + "/competitions",
                    "{'name': 'Ahead', 'date': '2999-01-04', 'signUp': true, 'places': 3}")
                .id();
  }

  void step() {
    if (random.nextInt(5) == 0) {
      places = 1 + random.nextInt(club.players().size());
      club.post(night + "/amend", "{'reason': 'x', 'places': " + places + "}").ok();
    } else {
      answer(club.players().get(random.nextInt(club.players().size())), random.nextInt(3) > 0);
    }
    while (coming.size() > places) {
      waiting.add(0, coming.remove(coming.size() - 1));
    }
    while (coming.size() < places && !waiting.isEmpty()) {
      coming.add(waiting.remove(0));
    }
    JsonNode rows = club.api().get(night + "/sign-ups").ok().get("rows");
    assertThat(withStatus(rows, "coming")).as("who has a place").isEqualTo(coming);
    assertThat(withStatus(rows, "waiting")).as("who waits").isEqualTo(waiting);
  }

  private void answer(String player, boolean yes) {
    club.post(night + "/sign-ups", "{'coming': %s, 'player': '%s'}".formatted(yes, player)).ok();
    if (!yes) {
      coming.remove(player);
      waiting.remove(player);
    } else if (!coming.contains(player) && !waiting.contains(player)) {
      waiting.add(player);
    }
  }

  private static List<String> withStatus(JsonNode rows, String status) {
    return TournamentDay.each(rows)
        .filter(row -> row.get("status").asText().equals(status))
        .map(row -> row.get("player").asText())
        .toList();
  }
}
