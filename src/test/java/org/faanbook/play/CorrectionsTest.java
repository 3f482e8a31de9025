package org.faanbook.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.play.HandsTest.DRAW;
import static org.faanbook.testing.Night.win;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CorrectionsTest {
  private static final String WEST_PUNG =
      """
      {'type': 'win', 'winner': 'A', 'selfDraw': true, 'hand': {'concealed': '123m456p9s', 'winningTile': '9s',
       'melds': [{'kind': 'pung', 'tiles': '333z'}, {'kind': 'pung', 'tiles': '555z'}]}}""";

  @Test
  void theLastHandOfAFinishedGameCanBeCorrectedAndTheOriginalStays() {
    Night night = Night.under("{'base': 'hkma', 'winds': 1}");
    night.play(DRAW, DRAW, DRAW, win('A', 'B', 3));
    List<JsonNode> before = night.events();

    JsonNode correction = night.correct(4, "'replacement': " + win('A', 'C', 3)).created();

    assertThat(night.totals()).isEqualTo("32 0 -32 0").isEqualTo(night.standings());
    assertThat(night.balances()).isEqualTo("32.00 0.00 -32.00 0.00");
    assertThat(night.deals()).endsWith("over");
    assertThat(night.events())
        .hasSize(before.size() + 1)
        .startsWith(before.toArray(JsonNode[]::new));
    JsonNode history =
        night
            .api()
            .get("hands/" + correction.get("hand").asText() + "/corrections")
            .ok()
            .at("/corrections/0");
    assertThat(history.get("reason").asText()).isEqualTo("A slip");
    assertThat(night.byPlayer(history.at("/before/payments"))).isEqualTo("32 -32 0 0");
  }

  @Test
  void numbersCountTheHandsThatStand() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'B', 3), win('A', 'B', 4), win('A', 'B', 5));

    night.correct(2, "'void': true").created();
    night.correct(2, "'insertBefore': " + win('A', 'C', 6)).created();
    night.correct(1, "'insertBefore': " + win('A', 'D', 7)).created();

    assertThat(night.state().get("hands"))
        .extracting(hand -> hand.get("number") + ":" + hand.get("faan"))
        .containsExactly("1:7", "2:3", "3:6", "4:5");
    assertThat(night.totals()).isEqualTo("448 -128 -128 -192").isEqualTo(night.standings());
    assertThat(night.state().get("version").asInt()).isEqualTo(7);
    night.correct(5, "'void': true").refused(404, "not-found");
    night.correct(0, "'void': true").refused(404, "not-found");
  }

  @Test
  void aChangedDealAsksWhatBecomesOfLaterHands() {
    Night night = Night.under("'hkma'");
    night.play(DRAW, DRAW, win('C', 'B', 3), WEST_PUNG);
    String toD = "'replacement': " + win('D', 'B', 3);
    int events = night.events().size();

    JsonNode question = night.correct(3, toD).refused(409, "changes-later-hands");
    assertThat(question.at("/differences/0/number").asInt()).isEqualTo(4);
    assertThat(question.at("/differences/0/refused").asText()).contains("2 faan");
    assertThat(
            night
                .correct(3, toD + ", 'laterHands': 'replay'")
                .refused(422, "below-minimum")
                .get("detail")
                .asText())
        .contains("hand 4");
    assertThat(night.events()).hasSize(events);

    night.correct(3, toD + ", 'laterHands': 'keep'").created();
    assertThat(night.deals()).isEqualTo("east:A east:B east:C east:C east:D");
    assertThat(night.totals()).isEqualTo("48 -48 -16 16").isEqualTo(night.standings());
  }

  @Test
  void replayWorksOutWindsAndPricesAgain() {
    Night night = Night.under("{'base': 'hkma', 'minimum': 0}");
    night.play(DRAW, DRAW, win('C', 'B', 3), WEST_PUNG);
    String toD = "'replacement': " + win('D', 'B', 3);

    JsonNode difference =
        night.correct(3, toD).refused(409, "changes-later-hands").at("/differences/0");
    assertThat(night.byPlayer(difference.at("/recorded/payments"))).isEqualTo("48 -16 -16 -16");
    assertThat(night.byPlayer(difference.at("/replayed/payments"))).isEqualTo("24 -8 -8 -8");
    night.correct(3, toD + ", 'laterHands': 'replay'").created();

    assertThat(night.deals()).isEqualTo("east:A east:B east:C east:D south:A");
    assertThat(night.totals()).isEqualTo("24 -40 -8 24").isEqualTo(night.standings());
  }

  @Test
  void aMistakenKeepCanBeReplayedAfterAll() {
    Night night = Night.under("'hkma'");
    night.play(DRAW, DRAW, DRAW);

    night.correct(2, "'void': true").refused(409, "changes-later-hands");
    night.correct(2, "'void': true, 'laterHands': 'keep'").created();
    assertThat(night.deals()).isEqualTo("east:A east:C east:D");

    night.correct(1, "'replacement': " + DRAW + ", 'laterHands': 'replay'").created();
    assertThat(night.deals()).isEqualTo("east:A east:B east:C");
  }

  @Test
  void replayCannotPushAHandPastTheEndOfTheGame() {
    Night night = Night.under("{'base': 'hkma', 'winds': 1}");
    night.play(DRAW, DRAW, DRAW, win('A', 'B', 3));

    night.correct(1, "'insertBefore': " + DRAW).refused(409, "changes-later-hands");
    JsonNode problem =
        night
            .correct(1, "'insertBefore': " + DRAW + ", 'laterHands': 'replay'")
            .refused(422, "past-the-end");

    assertThat(problem.get("detail").asText()).contains("hand 4");
    assertThat(night.state().get("hands")).hasSize(4);
  }

  @Test
  void voidingTheLastHandReopensTheGame() {
    Night night = Night.under("{'base': 'hkma', 'winds': 1}");
    night.play(DRAW, DRAW, DRAW, DRAW);

    night.correct(4, "'void': true").created();

    assertThat(night.deals()).isEqualTo("east:A east:B east:C east:D");
  }

  @Test
  void aHandForgottenBeforeTheGameWasEndedCanStillGoIn() {
    Night night = Night.under("'hkma'");
    night.play(DRAW);
    night.post("games/" + night.game() + "/finish", "").ok();

    night.correct(2, "'insertBefore': " + win('C', 'D', 3)).created();

    assertThat(night.deals()).isEqualTo("east:A east:B over");
    assertThat(night.standings()).isEqualTo("0 0 32 -32");
  }

  @Test
  void randomCorrectionsAgreeWithAPlainListAndWithARebuild() {
    Night night = Night.under("'hkma'");
    Random random = new Random(4);
    List<int[]> hands = new ArrayList<>();
    for (int step = 0; step < 60; step++) {
      int winner = random.nextInt(4);
      int[] hand = {winner, (winner + 1 + random.nextInt(3)) % 4, 3 + random.nextInt(2)};
      String json = win((char) ('A' + hand[0]), (char) ('A' + hand[1]), hand[2]);
      int index = hands.isEmpty() ? 0 : random.nextInt(hands.size());
      String later = random.nextBoolean() ? ", 'laterHands': 'keep'" : ", 'laterHands': 'replay'";
      switch (hands.size() < 3 ? 0 : hands.size() > 7 ? 3 : random.nextInt(4)) {
        case 0 -> {
          night.play(json);
          hands.add(hand);
        }
        case 1 -> {
          night.correct(index + 1, "'replacement': " + json + later).created();
          hands.set(index, hand);
        }
        case 2 -> {
          night
              .correct(index + 1, "'insertBefore': " + json + ", 'laterHands': 'replay'")
              .created();
          hands.add(index, hand);
        }
        default -> {
          night.correct(index + 1, "'void': true, 'laterHands': 'replay'").created();
          hands.remove(index);
        }
      }
      int[] totals = new int[4];
      for (int[] each : hands) {
        totals[each[0]] += each[2] == 3 ? 32 : 64;
        totals[each[1]] -= each[2] == 3 ? 32 : 64;
      }
      assertThat(night.standings())
          .isEqualTo(
              IntStream.of(totals).mapToObj(String::valueOf).collect(Collectors.joining(" ")))
          .isEqualTo(night.totals());
    }
    JsonNode live = night.state();

    night.verify();
    night.rebuild();
    assertThat(night.state()).isEqualTo(live);
  }
}
