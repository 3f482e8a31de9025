package org.faanbook.play.api;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Question;
import org.faanbook.scoring.Scorer;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Notation;
import org.jspecify.annotations.Nullable;

/** A hand's score, or what has to be asked before it is known. */
public record QuestionView(
    @Schema(description = "Present if nothing needs asking.") @Nullable ScoreView score,
    Question.@Nullable Topic topic,
    @Schema(description = "For set-exposed: the set that is asked about.") @Nullable String tiles,
    List<AnswerView> answers) {

  /**
   * One answer that could be true. With neither score nor refusal, it leads to another question.
   */
  public record AnswerView(
      @Schema(description = "For any-exposed and set-exposed.") @Nullable Boolean yes,
      @Schema(description = "The hand with this answer in it.") WrittenHand hand,
      @Nullable ScoreView score,
      @Schema(description = "The code that this hand would be refused with.")
          @Nullable String refusal) {}

  static QuestionView of(Declaration win, Rules rules) {
    Question question = Question.about(win, rules).orElse(null);
    if (question == null) {
      return new QuestionView(
          ScoreView.of(Scorer.score(win, rules), win.claim(), rules), null, null, List.of());
    }
    return new QuestionView(
        null,
        question.topic(),
        question.tiles().isEmpty() ? null : Notation.write(question.tiles()),
        question.answers().stream().map(answer -> view(answer, win, rules)).toList());
  }

  private static AnswerView view(Question.Answer answer, Declaration asked, Rules rules) {
    List<String> house = asked.claim().housePatterns();
    Declaration win =
        asked.claiming(
            house.isEmpty() ? answer.hand() : new Claim.WithHousePatterns(answer.hand(), house));
    WrittenHand hand = WrittenHand.of(answer.hand());
    try {
      boolean settled = Question.about(win, rules).isEmpty();
      return new AnswerView(
          answer.yes(),
          hand,
          settled ? ScoreView.of(Scorer.score(win, rules), win.claim(), rules) : null,
          null);
    } catch (Refusal refusal) {
      return new AnswerView(answer.yes(), hand, null, refusal.fault().id());
    }
  }
}
