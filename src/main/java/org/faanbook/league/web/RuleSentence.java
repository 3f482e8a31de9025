package org.faanbook.league.web;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.LeagueRules;
import org.faanbook.text.Message;

/** Says a season's rules in one sentence. */
final class RuleSentence {
  private RuleSentence() {}

  static Message of(LeagueRules rules) {
    Message measure =
        Message.of(
            "league-rule." + rules.rankBy().id(),
            rules.rankBy().usesTablePoints() ? rules.tablePoints() : rules.placePoints());
    Message over =
        rules.best() == null
            ? counted(rules.counts())
            : Message.of("league-rule.best", rules.best(), counted(rules.counts()));
    LeagueRules.LeastPlay least = rules.least();
    List<Message> needed =
        amounts(
            requireNonNullElse(least.hands(), 0),
            requireNonNullElse(least.games(), 0),
            requireNonNullElse(least.competitions(), 0));
    return needed.isEmpty()
        ? Message.of("league-rule.sentence", measure, over)
        : Message.of("league-rule.sentence-with-least", measure, over, needed);
  }

  /** Such as "2 games" and "1 competition", leaving out whatever is zero. */
  static List<Message> amounts(int hands, int games, int competitions) {
    return Stream.of(
            Message.of("league.n-hands", hands),
            Message.of("league.n-games", games),
            Message.of("league.n-competitions", competitions))
        .filter(amount -> !amount.arguments().equals(List.of(0)))
        .toList();
  }

  private static Message counted(LeagueRules.CountedCompetitions counts) {
    if (counts.only() != null) {
      return Message.of("league-rule.only", Set.copyOf(counts.only()).size());
    }
    List<CompetitionKind> kinds = requireNonNullElse(counts.kinds(), List.of());
    Message all =
        Set.copyOf(kinds).size() == 1
            ? Message.of("league-rule.every-" + kinds.get(0).id())
            : Message.of("league-rule.every-kind");
    List<UUID> except = requireNonNullElse(counts.except(), List.of());
    return except.isEmpty()
        ? all
        : Message.of("league-rule.except", all, Set.copyOf(except).size());
  }
}
