package org.faanbook.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.faanbook.competition.Standing;
import org.faanbook.projection.Movements;
import org.faanbook.rules.Points;

/**
 * Running totals, ready to draw. Lines are in a box of 1000 by 1000, and ticks in percent of its
 * height.
 */
public record ChartModel(List<Line> lines, List<Tick> ticks) {
  /** More lines than this cannot be told apart. */
  public static final int MAX_LINES = 12;

  private static final int SIZE = 1000;
  private static final int TICKS = 4;

  /** What somebody gained or lost at each step. */
  public record Series(String name, List<Points> changes) {
    /** Makes a series from where somebody stood after each step, having started at zero. */
    public static Series ofTotals(String name, List<Points> totals) {
      List<Points> changes = new ArrayList<>();
      Points last = Points.ZERO;
      for (Points total : totals) {
        changes.add(total.plus(last.negated()));
        last = total;
      }
      return new Series(name, changes);
    }
  }

  /** One series as an SVG polyline. */
  public record Line(String name, Points total, String points) {}

  /** A level to rule and label. */
  public record Tick(Points level, long percent) {}

  public static ChartModel of(List<Series> all) {
    List<List<Long>> totals = all.stream().map(ChartModel::running).toList();
    LongSummaryStatistics range =
        totals.stream().flatMap(List::stream).mapToLong(Long::longValue).summaryStatistics();
    if (all.isEmpty() || range.getMin() == range.getMax()) {
      return new ChartModel(List.of(), List.of());
    }
    long step = roundStep((range.getMax() - range.getMin()) / TICKS);
    long bottom = Math.floorDiv(range.getMin(), step) * step;
    long top = -Math.floorDiv(-range.getMax(), step) * step;
    List<Tick> ticks =
        LongStream.iterate(top, level -> level >= bottom, level -> level - step)
            .mapToObj(level -> new Tick(new Points(level), 100 * (top - level) / (top - bottom)))
            .toList();
    List<Line> lines = new ArrayList<>();
    for (List<Long> line : totals) {
      int last = line.size() - 1;
      String points =
          IntStream.rangeClosed(0, last)
              .mapToObj(at -> SIZE * at / last + "," + SIZE * (top - line.get(at)) / (top - bottom))
              .collect(Collectors.joining(" "));
      lines.add(new Line(all.get(lines.size()).name(), new Points(line.get(last)), points));
    }
    return new ChartModel(lines, ticks);
  }

  /**
   * The leaders of a competition, hand by hand across all of its tables.
   *
   * @param earlier the steps before its first hand, each with what it paid each player
   */
  public static ChartModel ofCompetition(
      UUID competition, List<Standing> standings, List<Map<UUID, Points>> earlier) {
    List<Standing> shown = standings.stream().limit(MAX_LINES).toList();
    Map<UUID, Map<UUID, Points>> hands = new LinkedHashMap<>();
    for (Movements.Step step :
        Movements.steps(competition, shown.stream().map(Standing::player).toList())) {
      hands
          .computeIfAbsent(step.id(), first -> new HashMap<>())
          .put(step.account(), Points.of(step.points()));
    }
    return of(
        shown.stream()
            .map(
                each ->
                    new Series(
                        each.name(),
                        Stream.concat(earlier.stream(), hands.values().stream())
                            .map(paid -> paid.getOrDefault(each.player(), Points.ZERO))
                            .toList()))
            .toList());
  }

  private static List<Long> running(Series series) {
    List<Long> totals = new ArrayList<>(List.of(0L));
    series
        .changes()
        .forEach(change -> totals.add(totals.get(totals.size() - 1) + change.hundredths()));
    return totals;
  }

  /** The first of 1, 2, 5, 10, 20 and so on that is large enough. */
  private static long roundStep(long least) {
    long power = 1;
    while (5 * power < least) {
      power *= 10;
    }
    return power >= least ? power : 2 * power >= least ? 2 * power : 5 * power;
  }
}
