package org.faanbook.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.faanbook.rules.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalledPatternsTest {
  private static final String HOUSE =
      "option:housePatterns=[{\"id\":\"jade\",\"name\":\"Jade\",\"faan\":\"limit\"},{\"id\":\"kong\",\"name\":\"Kong\",\"faan\":1,\"most\":4}]";

  @Test
  void callingThePatternsOfTilesGivesTheirFaan() {
    Set<Pattern> seen = EnumSet.noneOf(Pattern.class);
    for (MadeUpWins.Win win : MadeUpWins.legal(12, 6_000)) {
      List<Pattern> detected =
          PatternDetector.patterns(win.declared(), win.hand(), win.score().reading(), win.rules())
              .stream()
              .map(DetectedPattern::pattern)
              .toList();
      seen.addAll(detected);
      Score called = Scorer.score(win.declared().claiming(new Claim.Called(detected)), win.rules());
      assertThat(called.faan()).as(win::toString).isEqualTo(win.score().faan());
    }
    assertThat(EnumSet.complementOf(EnumSet.copyOf(seen))).containsExactly(Pattern.SEVEN_FLOWERS);
  }

  /** West wins in the east round, unless the line says otherwise. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hkma discard called:half-flush,dragon-pung                        | 4
      hkma self-draw called:half-flush                                  | 4
      hkma self-draw called:half-flush,self-draw                        | 4
      hkma discard called:small-dragons                                 | 5
      hkma discard called:small-dragons,dragon-pung                     | 5
      san-francisco discard called:small-dragons,dragon-pung            | 5
      hkma discard called:big-dragons                                   | 8
      hkma discard called:dragon-pung,dragon-pung,dragon-pung           | 8
      hkma discard called:mixed-terminals                               | 4
      hkma discard called:full-flush,all-pungs,closed-hand              | 10
      hkma self-draw called:all-pungs,closed-hand                       | 10
      hkma discard called:half-flush,seat-wind                          | 4
      hkma discard called:half-flush,seat-wind round:west               | 5
      hkma discard called:half-flush,no-flowers,seven-pairs             | 3
      hkma discard called:half-flush,last-tile                          | 3
      wikipedia discard called:seven-pairs,closed-hand                  | 4
      wikipedia self-draw called:all-honours,dragon-pung                | 11
      wikipedia discard called:half-flush,flower-set                    | 5
      wikipedia discard called:half-flush,flower-set,seat-flower,seat-flower | 6
      hkma-2025 discard called:half-flush,flower-set                    | 5
      wikipedia self-draw called:seven-flowers                          | 3
      hkma self-draw called: option:minimum=0                           | 1
      hkma discard called:all-chows,closed-hand                         | below-minimum
      hkma discard called:half-flush,full-flush                         | impossible-patterns
      hkma discard called:all-chows,dragon-pung                         | impossible-patterns
      hkma discard called:full-flush,seat-wind                          | impossible-patterns
      hkma discard called:half-flush,half-flush                         | impossible-patterns
      hkma discard called:small-dragons,big-dragons                     | impossible-patterns
      hkma discard called:big-dragons,seat-wind,round-wind              | impossible-patterns
      hkma discard called:all-pungs,robbing-kong                        | impossible-patterns
      hkma self-draw called:all-chows,full-flush,after-kong             | impossible-patterns
      wikipedia self-draw called:all-chows,full-flush,after-kong        | 10
      wikipedia discard called:half-flush,no-flowers,seat-flower        | impossible-patterns
      wikipedia self-draw called:seven-flowers,half-flush               | impossible-patterns
      hkma discard called:half-flush,self-draw                          | impossible-conditions
      hkma self-draw called:heavenly                                    | impossible-conditions
      hkma discard called:half-flsh                                     | bad-field
      hkma discard called:half-flush faan:3                             | bad-field
      hkma discard called:half-flush,kong,kong HOUSE                    | 5
      hkma discard called:kong,kong,kong HOUSE                          | 3
      hkma discard called:kong,kong HOUSE                               | below-minimum
      hkma discard called:kong,kong,kong,kong,kong HOUSE                | impossible-patterns
      hkma discard called:jade,half-flush,kong HOUSE                    | 10
      wikipedia discard called:all-honours,kong HOUSE                   | 10
      hkma discard 123m456p789s1z +1z kong:7777z called:kong,kong HOUSE | 3
      hkma discard 123m456m789m1z +1z pung:777z called:half-flush       | bad-field
      """)
  void aCallIsScoredByTheRules(String line, String expected) {
    JsonNode answer = RuleLine.answer(line.replace("HOUSE", HOUSE));
    assertThat(answer.path(answer.has("faan") ? "faan" : "code").asText())
        .as("%s", answer)
        .isEqualTo(expected);
  }

  @Test
  void aRefusalNamesOnlyThePatternsThatConflict() {
    assertThat(
            RuleLine.answer("hkma self-draw called:closed-hand,all-chows,half-flush,dragon-pung")
                .get("detail")
                .asText())
        .isEqualTo("No hand can be all of these at once: All chows, Dragon pung.");
  }

  @Test
  void aHouseLimitExplainsWhatItLeavesOut() {
    JsonNode answer = RuleLine.answer("hkma discard called:kong,jade,half-flush " + HOUSE);
    assertThat(answer.get("patterns").findValuesAsText("name")).containsExactly("Jade");
    assertThat(answer.get("leftOut").findValuesAsText("id")).containsExactly("half-flush", "kong");
    assertThat(answer.get("limit").asBoolean()).isTrue();
  }

  /**
   * At 3 faan the curve's unit is 8 and the self-draw's is 5. Each of three pays 2 units, and a
   * discarder 4.
   */
  @ParameterizedTest
  @CsvSource({"self-draw, 30", "discard, 32", "discard robbed, 30"})
  void aSelfDrawHasItsOwnPrices(String way, int received) {
    JsonNode answer =
        RuleLine.answer("hkma faan:3 option:cap=4 option:selfDrawCurve=[1,2,3,5,7] " + way);
    assertThat(answer.at("/payments/west").asInt()).isEqualTo(received);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      selfDrawCurve=[1,2,3]                                              | rules.selfDrawCurve
      housePatterns=[{"id":"half-flush","name":"X","faan":1}]            | rules.housePatterns[0].id
      housePatterns=[{"id":"A!","name":"X","faan":1}]                    | rules.housePatterns[0].id
      housePatterns=[{"id":"a","name":"","faan":1}]                      | rules.housePatterns[0].name
      housePatterns=[{"id":"a","name":"X","faan":-1}]                    | rules.housePatterns[0].faan
      housePatterns=[{"id":"a","name":"X","faan":1,"most":0}]            | rules.housePatterns[0].most
      housePatterns=[{"id":"a","name":"X","faan":1},{"id":"a","name":"Y","faan":1}] | rules.housePatterns[1].id
      """)
  void badOptionsAreRefusedAtTheirField(String option, String field) {
    assertThat(RuleLine.answer("hkma discard faan:3 option:" + option).path("field").asText())
        .isEqualTo(field);
  }
}
