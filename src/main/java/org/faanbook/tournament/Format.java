package org.faanbook.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.faanbook.rules.Points;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * How a tournament is ranked and timed.
 *
 * @param tablePoints the awards for finishing first to fourth at a table
 * @param tieBreaks the measures that break ties, in order; players still tied after the last share
 *     a place
 */
public record Format(
    Measure rankBy,
    List<Points> tablePoints,
    List<Measure> tieBreaks,
    @Nullable Integer plannedRounds,
    int roundMinutes) {
  public static final int MOST_MINUTES = 24 * 60;
  private static final int DEFAULT_MINUTES = 90;
  private static final int MAX_TABLE_POINTS = 1_000_000;

  /** A change to a format. A null component leaves that setting as it is. */
  public record FormatChange(
      @Nullable Measure rankBy,
      @Nullable List<Points> tablePoints,
      @Nullable List<Measure> tieBreaks,
      @Nullable Integer plannedRounds,
      @Nullable Integer roundMinutes) {}

  public static Format usual(@Nullable Integer plannedRounds) {
    return new Format(
        Measure.POINTS,
        LongStream.of(4, 2, 1, 0).mapToObj(Points::of).toList(),
        List.of(),
        plannedRounds,
        DEFAULT_MINUTES);
  }

  public Format with(FormatChange asked) {
    Format format =
        new Format(
            requireNonNullElse(asked.rankBy(), rankBy),
            requireNonNullElse(asked.tablePoints(), tablePoints),
            requireNonNullElse(asked.tieBreaks(), tieBreaks),
            asked.plannedRounds() == null ? plannedRounds : asked.plannedRounds(),
            Range.check(
                "roundMinutes",
                requireNonNullElse(asked.roundMinutes(), roundMinutes),
                1,
                MOST_MINUTES));
    Range.check("plannedRounds", requireNonNullElse(format.plannedRounds, 1), 1, Plans.MOST_ROUNDS);
    format.checkMeasures();
    format.checkTablePoints();
    return format;
  }

  /** Returns the ranking measure, followed by the tie-breaks. */
  public List<Measure> measures() {
    return Stream.concat(Stream.of(rankBy), tieBreaks.stream()).toList();
  }

  public boolean usesTablePoints() {
    return measures().contains(Measure.TABLE_POINTS);
  }

  private void checkMeasures() {
    if (rankBy != Measure.POINTS && rankBy != Measure.TABLE_POINTS) {
      throw Fault.BAD_VALUE.at(
          "rankBy",
          "request.bad-field",
          "rankBy",
          Message.of("wanted.choice", "points, table-points"));
    }
    if (Set.copyOf(measures()).size() < measures().size()) {
      throw Fault.BAD_VALUE.at("tieBreaks", "ranking.measure-twice");
    }
    if (tieBreaks.contains(Measure.LOTS)
        && tieBreaks.indexOf(Measure.LOTS) < tieBreaks.size() - 1) {
      throw Fault.BAD_VALUE.at("tieBreaks", "ranking.lots-last");
    }
  }

  private void checkTablePoints() {
    if (tablePoints.size() != 4
        || !tablePoints.equals(tablePoints.stream().sorted(Comparator.reverseOrder()).toList())
        || tablePoints.stream()
            .anyMatch(each -> Math.abs(each.hundredths()) > 100L * MAX_TABLE_POINTS)) {
      throw Fault.BAD_VALUE.at("tablePoints", "ranking.four-table-points", MAX_TABLE_POINTS);
    }
  }
}
