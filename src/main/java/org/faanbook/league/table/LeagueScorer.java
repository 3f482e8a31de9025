package org.faanbook.league.table;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.competition.Form;
import org.faanbook.competition.LeagueRules;
import org.faanbook.rules.Points;

/** Turns one player's outings into their score, by a season's rules. */
public record LeagueScorer(LeagueRules rules) {
  public Fraction scoreOf(List<Outing> outings) {
    return pooled(counted(outings));
  }

  /** What a single outing is worth. */
  public Fraction worthOf(Outing outing) {
    return pooled(List.of(outing));
  }

  /** The outings that make the score. Of two that are worth the same, the earlier counts. */
  public List<Outing> counted(List<Outing> outings) {
    // Points from paper come with no hands, and would inflate an average for each hand.
    List<Outing> usable =
        outings.stream()
            .filter(
                outing ->
                    rules.rankBy() != LeagueRules.LeagueMeasure.POINTS_PER_HAND
                        || outing.form().hands() > 0)
            .toList();
    Integer best = rules.best();
    if (best == null || usable.size() <= best) {
      return usable;
    }
    record Valued(Outing outing, Fraction worth) {}
    return usable.stream()
        .map(outing -> new Valued(outing, worthOf(outing)))
        .sorted(Comparator.comparing(Valued::worth).reversed())
        .limit(best)
        .map(Valued::outing)
        .toList();
  }

  private Fraction pooled(List<Outing> outings) {
    Form form = outings.stream().map(Outing::form).reduce(Form.NONE, Form::plus);
    Fraction points = Fraction.of(form.points());
    return switch (rules.rankBy()) {
      case POINTS -> points;
      case POINTS_PER_HAND -> points.over(form.hands());
      case POINTS_PER_GAME -> points.over(form.games());
      case TABLE_POINTS -> tablePoints(outings);
      case POINTS_AND_TABLE_POINTS -> points.plus(tablePoints(outings));
      case PLACINGS ->
          earned(
              outings.stream().flatMap(outing -> Stream.ofNullable(outing.finish())),
              rules.placePoints());
    };
  }

  private Fraction tablePoints(List<Outing> outings) {
    return earned(outings.stream().flatMap(outing -> outing.games().stream()), rules.tablePoints());
  }

  private static Fraction earned(Stream<Outing.Finish> finishes, List<Points> byPlace) {
    return finishes.map(finish -> finish.earns(byPlace)).reduce(Fraction.ZERO, Fraction::plus);
  }
}
