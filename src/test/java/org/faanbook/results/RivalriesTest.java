package org.faanbook.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RivalriesTest {
  @Test
  void headToHeadAndBestHandsFollowCorrectionsAndAMerge() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma'",
            "link",
            "Mei",
            "José",
            "陳大文",
            "Peter",
            "Mei again");
    night.play(Night.win('A', 'B', 3), Night.win('A', 'B', 4), Night.win('A', 'C', 4));
    night.correct(3, "'void': true").created();
    night.correct(2, "'replacement': " + Night.win('B', 'A', 4)).created();
    String game =
        night
            .post(
                "competitions/" + night.competition() + "/games", "{'seats': ['E', 'B', 'C', 'D']}")
            .id();
    night.post("games/" + game + "/hands", Night.win('E', 'B', 3)).created();
    night.post("players/" + night.players().get(4) + "/merge", "{'into': 'A'}").ok();

    // Three hands stand: Mei wins 32 off José twice, and deals 64 into him once.
    assertThat(against(night, 0, 1)).isEqualTo("3 hands, 0 points, won 2, dealt 1");
    assertThat(against(night, 1, 0)).isEqualTo("3 hands, 0 points, won 1, dealt 2");
    assertThat(against(night, 0, 2)).isEqualTo("3 hands, 0 points, won 0, dealt 0");
    assertThat(career(night, 0).get("bestHands"))
        .extracting(hand -> hand.get("faan").asInt())
        .containsExactly(3, 3);

    night
        .post("games/" + game + "/hands/1/corrections", "{'reason': 'A slip', 'void': true}")
        .created();
    assertThat(against(night, 0, 1)).isEqualTo("2 hands, -32 points, won 1, dealt 1");
    assertThat(against(night, 1, 3)).isEqualTo("2 hands, 32 points, won 0, dealt 0");
    assertThat(career(night, 0).get("bestHands")).hasSize(1);
  }

  private static JsonNode career(Night night, int player) {
    return night.api().get("players/" + night.players().get(player) + "/record").ok();
  }

  private static String against(Night night, int player, int opponent) {
    for (JsonNode rival : career(night, player).get("headToHead")) {
      if (rival.get("opponent").asText().equals(night.players().get(opponent))) {
        return "%s hands, %s points, won %s, dealt %s"
            .formatted(
                rival.get("hands"),
                rival.get("points"),
                rival.get("wonOff"),
                rival.get("dealtInto"));
      }
    }
    return "never met";
  }
}
