package org.faanbook.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.faanbook.rules.Custom;
import org.faanbook.rules.HousePattern;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Worth;
import org.faanbook.text.Fault;

/** Adds the house patterns that were called to the score of the rest of the hand. */
final class HouseCalls {
  private HouseCalls() {}

  static Score add(Score rest, List<String> called, Rules rules) {
    List<Score.HouseAward> awards = new ArrayList<>();
    boolean limit = rest.limit();
    for (String id : called) {
      HousePattern pattern = rules.housePattern(id).orElse(null);
      if (pattern == null) {
        awards.add(new Score.HouseAward(id, null, 0, false, Score.Why.NOT_PLAYED));
      } else if (Collections.frequency(called, id) > pattern.most()) {
        throw Fault.IMPOSSIBLE_PATTERNS.at(
            "called", "called.too-often", pattern.label(), pattern.most());
      } else if (pattern.faan() instanceof Worth.Faan worth) {
        awards.add(new Score.HouseAward(id, pattern.nameText(), worth.faan(), false, null));
      } else {
        awards.add(
            new Score.HouseAward(
                id,
                pattern.nameText(),
                limit ? 0 : rules.cap(),
                !limit,
                limit ? Score.Why.LIMIT : null));
        limit = true;
      }
    }
    if (limit || standsAlone(rest, rules)) {
      Score.Why why = limit ? Score.Why.LIMIT : Score.Why.GREAT_HAND;
      awards.replaceAll(
          award ->
              award.limit() || award.leftOut() != null
                  ? award
                  : new Score.HouseAward(award.id(), award.nameText(), 0, false, why));
    }
    return sum(limit && !rest.limit() ? outranked(rest) : rest, awards, rules);
  }

  private static boolean standsAlone(Score score, Rules rules) {
    return rules.has(Custom.GREAT_HANDS_COUNT_ALONE)
        && score.patterns().stream().anyMatch(award -> award.pattern().isGreatHand());
  }

  /** Leaves every pattern out, because a house pattern is a limit hand. */
  private static Score outranked(Score score) {
    List<Score.LeftOut> leftOut = new ArrayList<>(score.leftOut());
    score
        .patterns()
        .forEach(
            award -> leftOut.add(new Score.LeftOut(award.pattern(), Score.Why.HOUSE_LIMIT, null)));
    return new Score(0, 0, List.of(), List.copyOf(leftOut), score.reading());
  }

  private static Score sum(Score rest, List<Score.HouseAward> awards, Rules rules) {
    int total = rest.total() + awards.stream().mapToInt(Score.HouseAward::faan).sum();
    return new Score(
        Math.min(total, rules.cap()),
        total,
        rest.patterns(),
        rest.leftOut(),
        rest.reading(),
        List.copyOf(awards));
  }
}
