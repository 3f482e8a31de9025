package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.json.RequiredFields;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Points;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Condition;
import org.faanbook.scoring.ConditionCheck;
import org.faanbook.scoring.Declaration;
import org.faanbook.scoring.Pricing;
import org.faanbook.scoring.Score;
import org.faanbook.scoring.Scorer;
import org.faanbook.scoring.WrittenHand;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/** A win to price, by seat. */
public record ScoreRequest(
    @PresetOrOptions RuleOptions rules,
    @Schema(description = "Needed with hand.") @Nullable Wind roundWind,
    Wind winner,
    @Nullable Wind discarder,
    @Nullable Boolean selfDraw,
    @Nullable Wind liable,
    @Nullable WrittenHand hand,
    @Schema(description = "A count made at the table, in place of hand.") @Nullable Integer faan,
    @Schema(description = "With faan: the discarder's kong was robbed.")
        @Nullable Boolean robbedKong,
    @Schema(description = WinFields.CALLED) @Nullable List<String> called) {

  /** The faan, their reasons, and what each seat gains or loses. */
  public record PricedWin(@JsonUnwrapped ScoreView score, Map<Wind, Points> payments) {}

  public PricedWin answer() {
    Rules played = played();
    Declaration win = declared(played);
    Score score = Scorer.score(win, played);
    return new PricedWin(
        ScoreView.of(score, win.claim(), played), Pricing.bySeat(win, score.faan(), played));
  }

  QuestionView question() {
    Rules played = played();
    return QuestionView.of(declared(played), played);
  }

  /** The conditions that could hold and would count, even while the hand is incomplete. */
  List<Condition> possibleConditions() {
    Rules played = played();
    return ConditionCheck.possible(declared(played), played).stream()
        .filter(each -> played.plays(each.pattern()) || each.pattern() == Pattern.ROBBING_KONG)
        .toList();
  }

  private Rules played() {
    return Refusal.within("rules", rules::resolve);
  }

  private Declaration declared(Rules played) {
    WinFields.requireOneSource(discarder, selfDraw);
    if (roundWind == null && hand != null) {
      throw RequiredFields.missing("roundWind");
    }
    Claim claim = WinFields.claim(hand, faan, robbedKong, called);
    WinFields.requireKnown(claim, played);
    return new Declaration(
        roundWind == null ? roundThatAddsNothing(claim) : roundWind,
        winner,
        discarder,
        liable,
        claim);
  }

  /**
   * In a player's own round, a call of the seat wind also scores the round wind. So a request that
   * names no round gets one that adds no faan to the calls.
   */
  private Wind roundThatAddsNothing(Claim claim) {
    boolean both =
        claim.shown() instanceof Claim.Called calls
            && calls.patterns().containsAll(List.of(Pattern.SEAT_WIND, Pattern.ROUND_WIND));
    return both ? winner : Wind.at(winner.ordinal() + 1);
  }
}
