package org.faanbook.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.faanbook.seating.Pair;
import org.faanbook.seating.Review;
import org.faanbook.seating.Round;
import org.faanbook.seating.Table;

/**
 * The flaws of a draw, for the organiser to check before publishing it.
 *
 * @param repeats the pairs who have met before
 * @param teamClashes the team-mates who share a table
 * @param windSpread the largest gap, for any player, between how often they start in their most and
 *     least frequent seat; 0 or 1 is balanced
 * @param moved those whose published seat it changes
 * @param unseated those who are checked in and still playing, but have neither a seat nor a bye
 * @param absent those who have a seat at a table that has not started, but are no longer checked in
 */
public record DrawReview(
    List<List<UUID>> repeats,
    List<List<UUID>> teamClashes,
    int windSpread,
    List<UUID> moved,
    List<UUID> unseated,
    List<UUID> absent) {
  public static DrawReview of(Draw draw, Proceedings now) {
    Proceedings before = now.before(draw.round());
    Numbering numbering = Numbering.byPerson(before);
    // An older log can have one player at two tables. Only the first of those is reviewed.
    Set<UUID> seated = new LinkedHashSet<>();
    List<Table> tables = new ArrayList<>();
    for (DrawnTable table : draw.tables()) {
      if (Collections.disjoint(seated, table.seats())) {
        seated.addAll(table.seats());
        tables.add(new Table(table.seats().stream().map(numbering::of).toList()));
      }
    }
    Map<Integer, UUID> people = numbering.people(List.copyOf(seated));
    // A round has no tables once all of its games have been voided.
    Review review =
        tables.isEmpty()
            ? new Review(0, List.of(), List.of(), 0)
            : Review.of(new Round(tables), numbering.field(List.copyOf(seated), false));
    Function<Pair, List<UUID>> named =
        pair ->
            List.of(
                requireNonNull(people.get(pair.first())),
                requireNonNull(people.get(pair.second())));
    return new DrawReview(
        review.repeatedPairs().stream().map(named).toList(),
        review.teamClashes().stream().map(named).toList(),
        review.windSpread(),
        moved(draw, now),
        unseated(draw, now),
        absent(draw, now));
  }

  private static List<UUID> moved(Draw draw, Proceedings now) {
    Set<UUID> seated = Set.copyOf(draw.seated());
    Map<Integer, List<UUID>> drawn =
        draw.tables().stream().collect(Collectors.toMap(DrawnTable::number, DrawnTable::seats));
    return now.tablesIn(draw.round()).stream()
        .flatMap(
            table ->
                table.chairs().stream()
                    .filter(
                        player ->
                            seated.contains(player)
                                && drawn.getOrDefault(table.number(), List.of()).indexOf(player)
                                    != table.chairs().indexOf(player)))
        .toList();
  }

  private static List<UUID> unseated(Draw draw, Proceedings now) {
    Set<UUID> placed = new HashSet<>(draw.seated());
    placed.addAll(draw.byes());
    now.tablesIn(draw.round()).stream()
        .filter(table -> !table.waiting())
        .forEach(table -> table.sittings().forEach(sitting -> placed.add(sitting.player())));
    Cut cut = draw.cut();
    return now.before(draw.round()).tournament().contenders().stream()
        .filter(
            player -> !placed.contains(player) && (cut == null || cut.players().contains(player)))
        .toList();
  }

  private static List<UUID> absent(Draw draw, Proceedings now) {
    Set<UUID> away =
        now.tournament().entrants().stream()
            .filter(each -> !each.present())
            .map(Entrant::player)
            .collect(Collectors.toSet());
    Set<Integer> started =
        now.tablesIn(draw.round()).stream()
            .filter(table -> !table.waiting())
            .map(TableResult::number)
            .collect(Collectors.toSet());
    return draw.tables().stream()
        .filter(table -> !started.contains(table.number()))
        .flatMap(table -> table.seats().stream())
        .filter(away::contains)
        .toList();
  }

  /** The review of a round as it is seated now. */
  public static DrawReview ofRound(int number, Proceedings now) {
    PublishedRound round = now.tournament().round(number);
    return of(
        new Draw(
            number,
            DrawTerms.plain(round.seating()),
            round.attempt(),
            now.tablesIn(number).stream().map(TableResult::drawn).toList(),
            round.byes(),
            round.cut()),
        now);
  }
}
