package org.faanbook.league.table;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.competition.Form;
import org.faanbook.competition.LeagueRules;
import org.faanbook.competition.Places;
import org.jspecify.annotations.Nullable;

/**
 * A season's players, best first, with those who have not played enough after the rest.
 *
 * @param outings each player's, oldest first, with the players in the order in which ties are
 *     listed
 */
public record LeagueTable(LeagueRules rules, Map<UUID, List<Outing>> outings) {
  /**
   * One player's line.
   *
   * @param rank null until they have played enough
   * @param form over all of their outings, whether or not each counts
   * @param toGo the play that they still need
   */
  public record Line(
      @Nullable Integer rank,
      UUID player,
      Fraction score,
      Form form,
      int competitions,
      ToGo toGo) {}

  /** How much more play earns a place. */
  public record ToGo(int hands, int games, int competitions) {
    public boolean isNothing() {
      return hands == 0 && games == 0 && competitions == 0;
    }
  }

  public List<Line> lines() {
    List<Line> all =
        outings.entrySet().stream()
            .map(each -> unranked(each.getKey(), each.getValue()))
            .filter(line -> line.competitions() > 0)
            .toList();
    Comparator<Line> bestFirst = Comparator.comparing(Line::score).reversed();
    Stream<Line> ranked =
        Places.of(all.stream().filter(line -> line.toGo().isNothing()).toList(), bestFirst).stream()
            .map(
                placed -> {
                  Line line = placed.item();
                  return new Line(
                      placed.place(),
                      line.player(),
                      line.score(),
                      line.form(),
                      line.competitions(),
                      line.toGo());
                });
    return Stream.concat(
            ranked, all.stream().filter(line -> !line.toGo().isNothing()).sorted(bestFirst))
        .toList();
  }

  /** The days on which anything was played, in order. */
  public List<LocalDate> days() {
    return outings.values().stream()
        .flatMap(List::stream)
        .map(Outing::date)
        .distinct()
        .sorted()
        .toList();
  }

  /** The table as it stood at the end of a day. */
  public LeagueTable through(LocalDate day) {
    Map<UUID, List<Outing>> earlier = new LinkedHashMap<>();
    outings.keySet().forEach(player -> earlier.put(player, outingsThrough(player, day)));
    return new LeagueTable(rules, earlier);
  }

  public Fraction scoreThrough(UUID player, LocalDate day) {
    return new LeagueScorer(rules).scoreOf(outingsThrough(player, day));
  }

  private List<Outing> outingsThrough(UUID player, LocalDate day) {
    return outings.getOrDefault(player, List.of()).stream()
        .filter(outing -> !outing.date().isAfter(day))
        .toList();
  }

  private Line unranked(UUID player, List<Outing> played) {
    Form form = played.stream().map(Outing::form).reduce(Form.NONE, Form::plus);
    int competitions = (int) played.stream().filter(outing -> outing.form().games() > 0).count();
    LeagueRules.LeastPlay least = rules.least();
    // An average for each hand needs at least one hand.
    int leastHands =
        Math.max(
            requireNonNullElse(least.hands(), 0),
            rules.rankBy() == LeagueRules.LeagueMeasure.POINTS_PER_HAND ? 1 : 0);
    ToGo toGo =
        new ToGo(
            Math.max(0, leastHands - form.hands()),
            Math.max(0, requireNonNullElse(least.games(), 0) - form.games()),
            Math.max(0, requireNonNullElse(least.competitions(), 0) - competitions));
    return new Line(
        null, player, new LeagueScorer(rules).scoreOf(played), form, competitions, toGo);
  }
}
