package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.faanbook.rules.Custom;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Worth;
import org.jspecify.annotations.Nullable;

/** Counts the patterns of one reading under the rules, and notes what was left out and why. */
final class FaanCounter {
  private final Rules rules;
  private final List<DetectedPattern> counting = new ArrayList<>();
  private final List<Score.LeftOut> leftOut = new ArrayList<>();

  private FaanCounter(Rules rules) {
    this.rules = rules;
  }

  static Score count(
      List<DetectedPattern> detected, Declaration win, @Nullable Reading reading, Rules rules) {
    FaanCounter counter = new FaanCounter(rules);
    counter.takePlayed(detected, win);
    counter.absorb();
    counter.keepLimitAlone();
    if (rules.has(Custom.GREAT_HANDS_COUNT_ALONE)) {
      counter.keepGreatHandAlone();
    }
    List<Score.Award> awards = new ArrayList<>(counter.counting.size());
    int total = 0;
    for (DetectedPattern each : counter.counting) {
      Score.Award award = counter.award(each);
      awards.add(award);
      total += award.faan();
    }
    return new Score(
        Math.min(total, rules.cap()),
        total,
        Collections.unmodifiableList(awards),
        Collections.unmodifiableList(counter.leftOut),
        reading);
  }

  private void takePlayed(List<DetectedPattern> detected, Declaration win) {
    boolean lastTileScores = win.selfDraw() || rules.has(Custom.LAST_DISCARD_SCORES);
    for (DetectedPattern each : detected) {
      Pattern pattern = each.pattern();
      if (rules.plays(pattern) && (pattern != Pattern.LAST_TILE || lastTileScores)) {
        counting.add(each);
      } else if (wasClaimed(pattern, win)) {
        leftOut.add(new Score.LeftOut(pattern, Score.Why.NOT_PLAYED, null));
      }
    }
  }

  /**
   * An unplayed pattern is explained only if the winner called it or claimed it as a condition.
   * Listing the others would be noise to players who never use them.
   */
  private static boolean wasClaimed(Pattern pattern, Declaration win) {
    if (win.claim() instanceof Hand hand) {
      return !hand.conditions().isEmpty()
          && hand.conditions().stream().anyMatch(claimed -> claimed.pattern() == pattern);
    }
    return win.claim() instanceof Claim.Called called && called.patterns().contains(pattern);
  }

  /**
   * Leaves out the patterns that a greater one includes. A pattern absorbs others even if it is
   * itself absorbed or left out later.
   */
  private void absorb() {
    for (DetectedPattern greater : new ArrayList<>(counting)) {
      if (rules.absorbs().containsKey(greater.pattern())) {
        leaveOut(lesser -> absorbs(greater, lesser), Score.Why.ABSORBED, greater);
      }
    }
  }

  private boolean absorbs(DetectedPattern greater, DetectedPattern lesser) {
    if (!rules.absorbs(greater.pattern(), lesser.pattern())) {
      return false;
    }
    boolean ofFlowers =
        greater.pattern() == Pattern.FLOWER_SET && lesser.pattern() == Pattern.SEAT_FLOWER;
    return !ofFlowers || greater.tiles().containsAll(lesser.tiles());
  }

  /**
   * If there is a limit pattern, leaves out everything else. Of several, the last in {@link
   * Pattern}'s order is kept, because the rarer ones come later.
   */
  private void keepLimitAlone() {
    for (int index = counting.size() - 1; index >= 0; index--) {
      DetectedPattern each = counting.get(index);
      if (isLimit(each)) {
        leaveOut(other -> !other.equals(each), Score.Why.LIMIT, each);
        return;
      }
    }
  }

  private void keepGreatHandAlone() {
    DetectedPattern greatest = null;
    for (DetectedPattern each : counting) {
      if (each.pattern().isGreatHand() && (greatest == null || faan(each) > faan(greatest))) {
        greatest = each;
      }
    }
    DetectedPattern great = greatest;
    if (great != null) {
      leaveOut(
          other -> !other.equals(great) && !other.pattern().joinsGreatHand(),
          Score.Why.GREAT_HAND,
          great);
    }
  }

  private void leaveOut(Predicate<DetectedPattern> test, Score.Why why, DetectedPattern by) {
    for (Iterator<DetectedPattern> rest = counting.iterator(); rest.hasNext(); ) {
      DetectedPattern each = rest.next();
      if (test.test(each)) {
        rest.remove();
        leftOut.add(new Score.LeftOut(each.pattern(), why, by.pattern()));
      }
    }
  }

  private Score.Award award(DetectedPattern each) {
    return new Score.Award(each.pattern(), faan(each), isLimit(each), each.tiles());
  }

  private boolean isLimit(DetectedPattern each) {
    return rules.faan().get(each.pattern()) instanceof Worth.Limit;
  }

  private int faan(DetectedPattern each) {
    return rules.faan().get(each.pattern()) instanceof Worth.Faan worth
        ? worth.faan()
        : rules.cap();
  }
}
