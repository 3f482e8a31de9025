package org.faanbook.scoring;

import static java.util.Objects.requireNonNull;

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
    Score score;
    if (win.claim() instanceof Hand hand) {
      score = bestReading(win, hand, rules);
    } else if (win.claim() instanceof Claim.Flowers flowers) {
      score = flowerWin(win, flowers, rules);
    } else {
      score = counted(win, (Claim.Counted) win.claim(), rules);
    }
    if (score.faan() < rules.minimum()) {
      throw belowMinimum(win, score, rules);
    }
    return score;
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
    String field = win.claim() instanceof Claim.Counted ? "faan" : "hand";
    List<Message> earned =
        score.patterns().stream()
            .map(award -> Message.of("hand.award", award.pattern().label(), award.faan()))
            .toList();
    String key = earned.isEmpty() ? "hand.below-minimum" : "hand.below-minimum-with";
    return Fault.BELOW_MINIMUM.at(field, key, score.faan(), rules.minimum(), earned);
  }
}
