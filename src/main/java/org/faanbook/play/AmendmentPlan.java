package org.faanbook.play;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.faanbook.app.Basis;
import org.faanbook.app.Dates;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.game.Repricing;
import org.faanbook.journal.Journal;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.NamedStake;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HouseNames;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Standings;
import org.faanbook.rules.Points;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * What amending a competition would do.
 *
 * @param hands how many hands would get another score or price
 * @param outcomes the accounts whose points or money would change, from most gained to most lost
 */
public record AmendmentPlan(Terms before, Terms after, int hands, List<Outcome> outcomes) {
  /** What can be amended. */
  public record Terms(String name, LocalDate date, Stake stake, Rules rules) {}

  /** One account's result in the competition, as it is and as it would be. */
  public record Outcome(
      UUID account,
      Points pointsBefore,
      Points pointsAfter,
      Money amountBefore,
      Money amountAfter) {
    public Points points() {
      return pointsAfter.plus(pointsBefore.negated());
    }

    public Money amount() {
      return amountAfter.minus(amountBefore);
    }
  }

  /** Checks the request. It detaches every loaded row, to read many games in little memory. */
  public static AmendmentPlan of(UUID id, NewTerms asked) {
    CompetitionRow competition = CompetitionRow.get(id);
    competition.requireNotVoid();
    Terms before =
        new Terms(competition.name, competition.date, competition.stake(), competition.rules());
    Terms after = amended(before, asked, competition.kind);
    Map<UUID, Points> pointsBefore = Standings.pointsIn(id);
    Map<UUID, Points> pointsAfter = new HashMap<>(pointsBefore);
    int hands = 0;
    if (!after.rules().equals(before.rules())) {
      competition.requireUnfinished();
      for (GameRow game : GameRow.inOrder(id).list()) {
        Repricing repricing = reprice(game, after.rules());
        hands += repricing.hands().size();
        repricing
            .changes()
            .forEach(
                (player, change) ->
                    pointsAfter.merge(PlayerRow.accountOf(player), change, Points::plus));
        Journal.flush();
      }
    }
    Map<UUID, Money> amountsBefore = before.stake().value(pointsBefore, competition.coin);
    Map<UUID, Money> amountsAfter = after.stake().value(pointsAfter, competition.coin);
    List<Outcome> outcomes =
        pointsAfter.entrySet().stream()
            .map(
                each ->
                    new Outcome(
                        each.getKey(),
                        pointsBefore.getOrDefault(each.getKey(), Points.ZERO),
                        each.getValue(),
                        amountsBefore.getOrDefault(each.getKey(), Money.ZERO),
                        amountsAfter.getOrDefault(each.getKey(), Money.ZERO)))
            .filter(each -> each.points().signum() != 0 || each.amount().signum() != 0)
            .sorted(
                Comparator.comparing(Outcome::amount)
                    .thenComparing(Outcome::points)
                    .reversed()
                    .thenComparing(Outcome::account))
            .toList();
    return new AmendmentPlan(before, after, hands, outcomes);
  }

  static Repricing reprice(GameRow game, Rules rules) {
    return Repricing.of(Games.load(game, rules), game.label());
  }

  public String basis() {
    return Basis.of(before, after, outcomes);
  }

  /** Returns a term's new value, or null if it stays as it is. */
  public <T> @Nullable T changed(Function<Terms, T> term) {
    return term.apply(after).equals(term.apply(before)) ? null : term.apply(after);
  }

  private static Terms amended(Terms terms, NewTerms asked, CompetitionKind kind) {
    if (asked.name() == null
        && asked.date() == null
        && asked.stake() == null
        && asked.rules() == null
        && asked.announcement().equals(NewAnnouncement.NONE)) {
      throw Fault.MISSING_FIELD.at("name", "amend.nothing-asked");
    }
    RuleOptions options = asked.rules();
    Rules rules =
        options == null
            ? terms.rules()
            : HouseNames.continuing(
                terms.rules(), Refusal.within("rules", () -> kind.rules(options)));
    Stake stake =
        asked.stake() == null
            ? terms.stake()
            : NamedStake.parse("stake", asked.stake(), rules.tariff());
    return new Terms(
        asked.name() == null ? terms.name() : TypedText.name("name", asked.name()),
        asked.date() == null ? terms.date() : Dates.check("date", asked.date()),
        stake.perPoint().compareTo(terms.stake().perPoint()) == 0 ? terms.stake() : stake,
        rules);
  }
}
