package org.faanbook.play.web;

import java.util.List;
import java.util.function.Function;
import org.faanbook.rules.HousePatternOption;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;

/** Says where two rule sets differ, because their one-line summaries can read the same. */
final class RuleDifferences {
  private record Aspect(String key, Function<Rules, Object> value) {}

  private static final List<Aspect> ASPECTS =
      List.of(
          new Aspect("differ.limits", rules -> List.of(rules.minimum(), rules.cap())),
          new Aspect("differ.patterns", rules -> List.of(rules.faan(), rules.absorbs())),
          new Aspect(
              "differ.house-patterns",
              rules -> rules.housePatterns().stream().map(HousePatternOption::describing).toList()),
          new Aspect("differ.payments", Rules::tariff),
          new Aspect("differ.customs", Rules::customs),
          new Aspect("differ.dealer", Rules::dealerStays),
          new Aspect("differ.winds", Rules::winds));

  private RuleDifferences() {}

  /** It is empty for rules that play alike, whatever preset each began as. */
  static List<Message> between(Rules one, Rules other) {
    return ASPECTS.stream()
        .filter(aspect -> !aspect.value().apply(one).equals(aspect.value().apply(other)))
        .map(aspect -> Message.of(aspect.key()))
        .toList();
  }
}
