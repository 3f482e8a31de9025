package org.faanbook.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Preset;
import org.faanbook.tile.Group;
import org.faanbook.tile.Wind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandInSetsTest {
  @Test
  void trueAnswersLeadToTheFaanOfTheWholeHand() {
    Set<Question.Topic> asked = EnumSet.noneOf(Question.Topic.class);
    for (MadeUpWins.Win win : MadeUpWins.legal(13, 2_500)) {
      Hand whole = win.hand();
      List<Group> groups = win.score().reading().groups();
      HandInSets hand =
          new HandInSets(
              groups.stream().map(group -> new HandInSets.HeldSet(group.tiles(), null)).toList(),
              null,
              null,
              whole.bonusTiles(),
              whole.conditions());
      Optional<Question> question = Question.about(win.declared().claiming(hand), win.rules());
      while (question.isPresent()) {
        assertThat(Scorer.score(win.declared().claiming(hand), win.rules()).faan())
            .isLessThanOrEqualTo(win.score().faan());
        asked.add(question.get().topic());
        hand = trueAnswer(question.get(), hand, whole, groups);
        question = Question.about(win.declared().claiming(hand), win.rules());
      }
      assertThat(Scorer.score(win.declared().claiming(hand), win.rules()).faan())
          .as(win::toString)
          .isEqualTo(win.score().faan());
    }
    assertThat(asked)
        .contains(
            Question.Topic.ANY_EXPOSED, Question.Topic.WINNING_TILE, Question.Topic.SET_EXPOSED);
  }

  private static HandInSets trueAnswer(
      Question question, HandInSets hand, Hand whole, List<Group> groups) {
    return question.answers().stream()
        .map(Question.Answer::hand)
        .filter(
            answer -> answer.winningTile() == null || answer.winningTile() == whole.winningTile())
        .filter(answer -> answer.exposed() == null || answer.exposed() == whole.hasExposedMeld())
        .filter(
            answer ->
                IntStream.range(0, groups.size())
                    .allMatch(
                        index -> {
                          Boolean exposed = answer.sets().get(index).exposed();
                          return exposed == null || exposed == groups.get(index).exposed();
                        }))
        .findFirst()
        .orElseThrow(() -> new AssertionError(question + " has no true answer for " + hand));
  }

  /** West wins on north's discard. */
  @ParameterizedTest
  @CsvSource({
    "hkma,      123m 456m 789m 777z 11z,      , any-exposed",
    "hkma-2025, 123m 456m 789m 777z 11z,      , ",
    "hkma,      111z 222z 555z 666z 77z,      , ",
    "hkma,      123m 456m 789m 7777z 11z,     , ",
    "wikipedia, 123m 456m 789m 7777z 11z,     , any-exposed",
    "hkma,      222m 444p 666s 888s 11z,  true, ",
    "hkma,      222m 444p 666s 888s 11z, false, winning-tile",
    "hkma,      123m 123m 123m 777z 11z,  true, set-exposed",
    "hkma,      111222333m777z11z,        true, grouping",
    "hkma,      119m19p19s1234567z,           , ",
  })
  void onlyWhatChangesTheFaanIsAsked(String preset, String tiles, Boolean exposed, String topic) {
    assertThat(
            Question.about(win(tiles, exposed), Preset.named(preset).rules())
                .map(question -> question.topic().id())
                .orElse(null))
        .isEqualTo(topic);
  }

  @Test
  void whatIsUnknownEarnsNothingAndIsExplained() {
    Score score = Scorer.score(win("123m 456m 789m 777z 11z", null), Preset.named("hkma").rules());
    assertThat(score.faan()).isEqualTo(4);
    assertThat(score.leftOut())
        .containsExactly(new Score.LeftOut(Pattern.CLOSED_HAND, Score.Why.UNKNOWN, null));
    assertThat(score.reading()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "123m 456m 789m 777z,       , count as 12",
    "111m 111m 789m 777z 11z,   , six 1m",
    "124m 456m 789m 777z 11z,   , do not make four sets",
    "123m 456m 789m 777z 1f1f,  , flower or season",
    "119m19p19s1234567z,    true, do not fit",
    "123m 456p 789s 777z 11z,   , sure of only 1 faan",
  })
  void tilesThatCannotWinAreRefused(String tiles, Boolean exposed, String reason) {
    assertThatThrownBy(() -> Scorer.score(win(tiles, exposed), Preset.named("hkma").rules()))
        .hasMessageContaining(reason);
  }

  @Test
  void twoWinnersMustShareOneDiscard() {
    Claim first = win("111m 456m 789m 777z 11z", null).claim();
    TileCheck.checkSharedDiscard(
        "wins", List.of(first, win("222p 456p 789p 555z 11m", null).claim()));
    assertThatThrownBy(
            () ->
                TileCheck.checkSharedDiscard(
                    "wins", List.of(first, win("222p 456p 789p 555z 11s", null).claim())))
        .hasMessageContaining("no tile could have won both");
    assertThatThrownBy(
            () ->
                TileCheck.checkSharedDiscard(
                    "wins", List.of(first, win("222p 456p 789p 111m 11s", null).claim())))
        .hasMessageContaining("five 1m");
  }

  private static Declaration win(String tiles, Boolean exposed) {
    List<WrittenHand.WrittenSet> sets =
        Stream.of(tiles.split(" ")).map(set -> new WrittenHand.WrittenSet(set, null)).toList();
    return new Declaration(
        Wind.EAST,
        Wind.WEST,
        Wind.NORTH,
        null,
        new WrittenHand(null, null, null, null, null, sets, exposed).read());
  }
}
