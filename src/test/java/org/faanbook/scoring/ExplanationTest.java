package org.faanbook.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
  @Test
  void namesEachPatternInBothLanguagesAndShowsTheSetsItUsed() {
    JsonNode answer = RuleLine.answer("hkma 1122233344s222z +1s discard");

    assertThat(answer.get("patterns").findValuesAsText("name"))
        .containsExactly("All pungs", "Half flush", "Closed hand");
    assertThat(answer.get("patterns").findValuesAsText("chinese"))
        .containsExactly("對對糊", "混一色", "門前清");
    assertThat(answer.get("patterns").findValuesAsText("faan")).containsExactly("3", "3", "1");
    assertThat(answer.get("sets").findValuesAsText("tiles"))
        .containsExactly("111s", "222s", "333s", "222z", "44s");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          san-francisco 123m555z666z7z +7z pung:444p discard | dragon-pung | absorbed   | Included in Small dragons
          hkma 19m19p19s1234567z +1m self-draw               | self-draw   | limit      | Thirteen orphans is a limit hand, so nothing is added
          wikipedia 1112345678999p +5p discard               | no-flowers  | great-hand | Not added to Nine gates under these rules
          hkma 222m555p333s9s +9s pung:777p discard last-tile | last-tile  | not-played | Scores nothing under these rules
          """)
  void saysWhatWasLeftOutAndWhy(String win, String pattern, String why, String explanation) {
    assertThat(RuleLine.answer(win).get("leftOut"))
        .extracting(
            each -> each.get("id").asText(),
            each -> each.get("why").asText(),
            each -> each.get("explanation").asText())
        .contains(tuple(pattern, why, explanation));
  }

  @Test
  void saysWhatWasCapped() {
    JsonNode answer = RuleLine.answer("hkma 222m555m777m3m +3m pung:999m self-draw");

    assertThat(answer.get("faanBeforeCap").asInt()).isEqualTo(11);
    assertThat(answer.get("capped").asBoolean()).isTrue();
    assertThat(answer.get("limit").asBoolean()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hkma 55555m123p678s11z +1z discard            | hand                | five 5m: a set of tiles has four.
          hkma 123m456m789m +1z pung:777z discard       | hand.concealed      | 9 concealed tiles: with 1 meld there should be 10
          hkma 123m456m789m1z +1z pung:77q discard      | hand.melds[0].tiles | “q” is not a tile
          hkma 123m456m789m1z +1z chow:135p discard     | hand.melds[0]       | “135p” is not a chow
          hkma 234m567p345s9s +9s pung:666z self-draw   | hand                | has 2 faan (Dragon pung 1, Self-draw 1), and a win needs 3
          hkma 1133m2255p4477s6z +6z discard            | hand                | seven pairs, which these rules do not play
          wikipedia 1111m2233p4455s6z +6z discard       | hand                | seven pairs must all be different
          hkma faan:3 discard option:cap=14             | rules.cap           | list the units for each
          """)
  void refusesInAPlayersWords(String win, String field, String words) {
    JsonNode problem = RuleLine.answer(win);

    assertThat(problem.get("field").asText()).isEqualTo(field);
    assertThat(problem.get("detail").asText()).contains(words);
  }

  @Test
  void eastIsOfferedHeavenlyAndNeverEarthly() {
    Rules rules = Preset.named("hkma").rules();
    Claim hand = new WrittenHand("234m222567p34s99s", null, "5s", null, null).read();

    assertThat(
            ConditionCheck.possible(new Declaration(Wind.EAST, Wind.EAST, null, null, hand), rules))
        .containsExactly(Condition.LAST_TILE, Condition.HEAVENLY);
    for (Wind discarder : List.of(Wind.SOUTH, Wind.WEST, Wind.NORTH)) {
      assertThat(
              ConditionCheck.possible(
                  new Declaration(Wind.EAST, Wind.EAST, discarder, null, hand), rules))
          .containsExactly(Condition.LAST_TILE, Condition.ROBBING_KONG, Condition.HUMAN);
    }
  }
}
