package org.faanbook.tournament;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.rules.Points;
import org.faanbook.seating.Plans;
import org.jspecify.annotations.Nullable;

/**
 * What a draw depends on. A draft is stale once these facts differ from those that it was drawn
 * from. Whatever a kind of draw ignores is left empty or null.
 *
 * @param field the players who can be drawn, in order of entry
 * @param standings their ranks and scores, if the draw goes by them
 * @param tables who sat where in the earlier rounds, and in this one if it is being mended
 */
public record DrawFacts(
    List<Entrant> field,
    List<Score> standings,
    List<DrawnTable> tables,
    @Nullable Schedule schedule,
    @Nullable Integer plannedRounds) {

  /** A player's rank and score, and their place at their latest table. */
  public record Score(UUID player, int rank, Points points, Points tablePoints, int place) {}

  public static DrawFacts of(Draw draw, Proceedings now) {
    Proceedings before = now.before(draw.round());
    Tournament tournament = before.tournament();
    Seating seating = draw.terms().seating();
    Set<UUID> contenders = new HashSet<>(tournament.contenders());
    List<Score> standings =
        !draw.terms().usesStandings()
            ? List.of()
            : Ranking.after(Plans.MOST_ROUNDS, before, Comparator.naturalOrder()).stream()
                .filter(each -> contenders.contains(each.player()))
                .map(each -> score(each, draw.round() - 1))
                .toList();
    if (draw.terms().cuts()) {
      // Somebody who has no place cannot make the cut, so their coming or going changes nothing.
      contenders.retainAll(standings.stream().map(Score::player).collect(Collectors.toSet()));
    }
    return new DrawFacts(
        tournament.entrants().stream().filter(each -> contenders.contains(each.player())).toList(),
        standings,
        (seating == Seating.MEND ? now : before).tables().stream().map(TableResult::drawn).toList(),
        seating == Seating.SCHEDULE ? tournament.schedule() : null,
        seating == Seating.NO_REPEATS ? tournament.format().plannedRounds() : null);
  }

  /**
   * Returns whether the draft seats somebody who has gone, or changes a table that has started.
   * Both depend on the seats, which a swap can change, so they are not among the stored facts.
   */
  public static boolean seatsAreOvertaken(Draw draw, Proceedings now) {
    return !DrawReview.of(draw, now).absent().isEmpty()
        || now.tablesIn(draw.round()).stream()
            .anyMatch(table -> !table.waiting() && !draw.tables().contains(table.drawn()));
  }

  private static Score score(Placing placing, int latestRound) {
    return new Score(
        placing.player(),
        placing.rank(),
        placing.points().rounded(),
        placing.tablePoints().rounded(),
        placing.placeIn(latestRound));
  }
}
