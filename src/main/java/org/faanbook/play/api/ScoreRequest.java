package org.faanbook.play.api;

import static java.util.Objects.requireNonNullElse;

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
        @Nullable Boolean robbedKong) {

  /** The faan, their reasons, and what each seat gains or loses. */
  public record PricedWin(@JsonUnwrapped ScoreView score, Map<Wind, Points> payments) {}

  public PricedWin answer() {
    Rules played = played();
    Declaration win = declared();
    Score score = Scorer.score(win, played);
    return new PricedWin(
        ScoreView.of(score, win.claim()), Pricing.bySeat(win, score.faan(), played));
  }

  /** The conditions that could hold and would count, even while the hand is incomplete. */
  List<Condition> possibleConditions() {
    Rules played = played();
    return ConditionCheck.possible(declared(), played).stream()
        .filter(each -> played.plays(each.pattern()) || each.pattern() == Pattern.ROBBING_KONG)
        .toList();
  }

  private Rules played() {
    return Refusal.within("rules", rules::resolve);
  }

  private Declaration declared() {
    WinFields.requireOneSource(discarder, selfDraw);
    if (roundWind == null && hand != null) {
      throw RequiredFields.missing("roundWind");
    }
    Claim claim = WinFields.claim(hand, faan, robbedKong);
    return new Declaration(
        requireNonNullElse(roundWind, Wind.EAST), winner, discarder, liable, claim);
  }
}
