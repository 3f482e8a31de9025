package org.faanbook.tournament;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.competition.Form;
import org.jspecify.annotations.Nullable;

/**
 * A player's place in a tournament.
 *
 * @param points their points, counting only the share that each cut carried over; the same holds
 *     for {@code tablePoints}
 * @param form their totals over all games and penalties, not reduced by any cut
 * @param cutRound the round of the last cut that they made, or 0
 * @param aheadOn the tie-break that puts them above the next player, if it took one
 */
public record Placing(
    int rank,
    boolean shared,
    UUID player,
    Exact points,
    Exact tablePoints,
    Form form,
    int cutRound,
    @Nullable Measure aheadOn,
    List<Line> lines) {
  private static final int UNPLACED = 5;

  /**
   * One line of a player's scorecard: a game, a bye, or the penalties of a round that they did not
   * play.
   *
   * @param place their place at the table, or null until the game has a result
   */
  public record Line(
      int round,
      @Nullable UUID game,
      @Nullable Integer place,
      Form form,
      Exact tablePoints,
      boolean bye,
      boolean penalised) {

    boolean attended() {
      return game != null || bye;
    }
  }

  /**
   * Returns whether they made a cut but have had no game or bye since, which puts them last among
   * those who made it.
   */
  public boolean absentSinceCut() {
    return cutRound > 0 && !attendedSince(cutRound, lines);
  }

  static boolean attendedSince(int round, List<Line> lines) {
    return lines.stream().anyMatch(line -> line.round() >= round && line.attended());
  }

  public Optional<Line> in(int round) {
    return lines.stream().filter(line -> line.round() == round).findFirst();
  }

  int placeIn(int round) {
    return in(round).map(Line::place).orElse(UNPLACED);
  }

  Placing ranked(int newRank, boolean level, @Nullable Measure tieBreak) {
    return new Placing(
        newRank, level, player, points, tablePoints, form, cutRound, tieBreak, lines);
  }

  /**
   * Returns their form with its points replaced by those that they are ranked by, after any cuts.
   */
  public Form carriedForm() {
    return form.plus(Form.of(points.rounded().plus(form.points().negated())));
  }
}
