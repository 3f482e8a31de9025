package org.faanbook.scoring;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Suit;
import org.faanbook.tile.Tile;
import org.faanbook.tile.TileCounts;

/**
 * Says how many faan a declared win has and why, or refuses it with the first fault that applies.
 */
public final class Scorer {
  /**
   * Between readings with equal faan, one with a limit pattern is preferred, because it explains
   * the score best.
   */
  private static final Comparator<Score> BY_WORTH =
      Comparator.comparingInt(Score::faan)
          .thenComparing(Score::limit)
          .thenComparingInt(Score::total);

  private Scorer() {}

  public static Score score(Declaration win, Rules rules) {
    Score score = count(win, rules);
    if (score.faan() < rules.minimum()) {
      throw belowMinimum(win, score, rules);
    }
    return score;
  }

  /** Scores a win without holding it to the minimum. */
  static Score count(Declaration win, Rules rules) {
    Claim claim = win.claim();
    if (claim instanceof Hand hand) {
      return bestReading(win, hand, rules);
    }
    if (claim instanceof Claim.Flowers flowers) {
      return flowerWin(win, flowers, rules);
    }
    if (claim instanceof Claim.Called called) {
      return CalledPatterns.score(win, called.patterns(), rules);
    }
    if (claim instanceof HandInSets hand) {
      return Possibilities.of(win, hand, rules).certain();
    }
    if (claim instanceof Claim.WithHousePatterns beside) {
      return HouseCalls.add(
          count(win.claiming(beside.shown()), rules), beside.housePatterns(), rules);
    }
    return counted(win, (Claim.Counted) claim, rules);
  }

  private static Score bestReading(Declaration win, Hand hand, Rules rules) {
    TileCheck.check(hand, rules);
    List<Reading> readings = Readings.of(hand);
    if (readings.isEmpty()) {
      throw Fault.NOT_A_WINNING_HAND.at("hand", incomplete(hand));
    }
    if (!rules.plays(Pattern.SEVEN_PAIRS)) {
      readings.removeIf(reading -> reading.shape() == Reading.Shape.SEVEN_PAIRS);
      if (readings.isEmpty()) {
        throw Fault.NOT_A_WINNING_HAND.at("hand", "hand.seven-pairs-not-played");
      }
    }
    ConditionCheck.checkSeats(win);
    ConditionCheck.check(win, hand, rules);
    Score best = null;
    for (Reading reading : readings) {
      Score score =
          FaanCounter.count(
              PatternDetector.patterns(win, hand, reading, rules), win, reading, rules);
      if (best == null || BY_WORTH.compare(score, best) > 0) {
        best = score;
      }
    }
    return requireNonNull(best);
  }

  private static String incomplete(Hand hand) {
    TileCounts counts = hand.looseTiles();
    boolean allPaired =
        hand.melds().isEmpty()
            && Tile.PLAYING.stream().allMatch(tile -> counts.count(tile) % 2 == 0);
    return allPaired ? "hand.pairs-must-differ" : "hand.incomplete";
  }

  private static Score flowerWin(Declaration win, Claim.Flowers flowers, Rules rules) {
    TileCheck.check(flowers, rules);
    List<Tile> tiles = flowers.bonusTiles().stream().sorted().toList();
    Pattern pattern =
        tiles.size() == Suit.BONUS.size() ? Pattern.EIGHT_FLOWERS : Pattern.SEVEN_FLOWERS;
    if (!rules.plays(pattern)) {
      throw Fault.NOT_A_WINNING_HAND.at("hand", "hand.flower-win-not-played", pattern.label());
    }
    if (!win.selfDraw()) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("discarder", "conditions.flower-win");
    }
    if (!flowers.conditions().isEmpty()) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("hand.conditions", "conditions.flower-win");
    }
    ConditionCheck.checkSeats(win);
    return FaanCounter.count(List.of(new DetectedPattern(pattern, tiles)), win, null, rules);
  }

  private static Score counted(Declaration win, Claim.Counted count, Rules rules) {
    ConditionCheck.checkSeats(win);
    if (count.robbedKong() && win.selfDraw()) {
      throw Fault.IMPOSSIBLE_CONDITIONS.at("robbedKong", "conditions.robbed-self-draw");
    }
    return new Score(Math.min(count.faan(), rules.cap()), count.faan(), List.of(), List.of(), null);
  }

  private static Refusal belowMinimum(Declaration win, Score score, Rules rules) {
    Claim shown = win.claim().shown();
    String field = shown instanceof Claim.Called ? "called" : "hand";
    List<Message> earned = new ArrayList<>();
    score
        .patterns()
        .forEach(
            award -> earned.add(Message.of("hand.award", award.pattern().label(), award.faan())));
    for (Score.HouseAward award : score.housePatterns()) {
      rules
          .housePattern(award.id())
          .ifPresent(
              pattern -> earned.add(Message.of("hand.award", pattern.label(), award.faan())));
    }
    String key = earned.isEmpty() ? "hand.below-minimum" : "hand.below-minimum-with";
    if (score.leftOut().stream().anyMatch(left -> left.why() == Score.Why.UNKNOWN)) {
      key = "hand.below-minimum-unknown";
    }
    return Fault.BELOW_MINIMUM.at(
        shown instanceof Claim.Counted ? "faan" : field,
        key,
        score.faan(),
        rules.minimum(),
        earned);
  }
}
