package org.faanbook.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.seating.Byes;
import org.faanbook.seating.Draws;
import org.faanbook.seating.Field;
import org.faanbook.seating.NoRepeats;
import org.faanbook.seating.Plans;
import org.faanbook.seating.Round;
import org.faanbook.seating.SeatingPlan;
import org.faanbook.seating.Table;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link Draw} for a {@link Lineup}: it chooses the byes and fillers, and has the {@code
 * seating} package seat the rest.
 */
final class Drawing {
  /** The number of rounds to plan for if the organiser gave none. Few events play more. */
  private static final int DEFAULT_ROUNDS = 8;

  private final Lineup lineup;
  private final int fillersNeeded;
  private final Numbering numbering;

  /** The lineup's preferred tables, fullest first, so that the emptiest are the ones broken up. */
  private final List<DrawnTable> kept;

  Drawing(Lineup lineup, int fillersNeeded) {
    this.lineup = lineup;
    this.fillersNeeded = fillersNeeded;
    numbering = Numbering.bySlot(lineup.before);
    Set<UUID> here = Set.copyOf(lineup.players);
    kept =
        lineup.preferred.stream()
            .sorted(
                Comparator.comparing(
                    table -> -table.seats().stream().filter(here::contains).count()))
            .toList();
  }

  /** The tables as numbers, the players whom those numbers may stand for, and the byes. */
  private record Seated(
      List<Table> tables, List<UUID> sitting, List<UUID> byes, @Nullable SeatingPlan newPlan) {}

  Lineup.PlannedDraw draw() {
    List<UUID> preferredSeats = kept.stream().flatMap(table -> table.seats().stream()).toList();
    Comparator<UUID> mostSettledFirst =
        Comparator.comparing(
            player ->
                preferredSeats.contains(player)
                    ? preferredSeats.indexOf(player)
                    : preferredSeats.size());
    List<UUID> everybody = new ArrayList<>(lineup.players);
    lineup.fillers.stream().sorted(mostSettledFirst).limit(fillersNeeded).forEach(everybody::add);
    Seated seated =
        lineup.terms.seating() == Seating.NO_REPEATS
            ? byPlan(everybody)
            : afterByes(everybody, byes(mostSettledFirst.reversed()));

    List<DrawnTable> tables = new ArrayList<>(lineup.fixed);
    Map<Integer, UUID> people = numbering.people(seated.sitting);
    Iterator<Integer> numbers = tableNumbers().iterator();
    for (Table table : seated.tables) {
      tables.add(
          new DrawnTable(
              numbers.next(),
              table.seats().stream().map(seat -> requireNonNull(people.get(seat))).toList()));
    }
    tables.sort(Comparator.comparing(DrawnTable::number));
    List<UUID> byes = seated.byes.stream().filter(lineup.earnsBye).toList();
    return new Lineup.PlannedDraw(
        new Draw(lineup.round, lineup.terms, lineup.attempt, List.copyOf(tables), byes, lineup.cut),
        seated.newPlan);
  }

  /** A no-repeats draw chooses its own byes, because they decide which tables are possible. */
  private Seated byPlan(List<UUID> everybody) {
    Tournament tournament = lineup.before.tournament();
    List<List<List<Integer>>> history =
        IntStream.range(0, lineup.round)
            .mapToObj(round -> numbering.history(lineup.before.tablesIn(round), everybody))
            .toList();
    NoRepeats.PlannedRound planned =
        new NoRepeats(
                everybody.stream().map(numbering::of).toList(),
                numbering.teams(everybody, true),
                history,
                earlierByes().stream().filter(everybody::contains).map(numbering::of).toList(),
                roundsLeft(everybody.size() / 4 * 4),
                tournament.format().plannedRounds() == null,
                tournament.plan())
            .draw(lineup.seed(), lineup.attempt);
    return new Seated(
        planned.round().tables(),
        everybody,
        everybody.stream().filter(each -> planned.byes().contains(numbering.of(each))).toList(),
        Objects.equals(planned.plan(), tournament.plan()) ? null : planned.plan());
  }

  private Seated afterByes(List<UUID> everybody, List<UUID> byes) {
    List<UUID> sitting = everybody.stream().filter(player -> !byes.contains(player)).toList();
    return new Seated(sitting.isEmpty() ? List.of() : seat(sitting).tables(), sitting, byes, null);
  }

  private List<UUID> earlierByes() {
    return IntStream.range(1, lineup.round)
        .boxed()
        .flatMap(round -> lineup.before.byesIn(round).stream())
        .toList();
  }

  private Round seat(List<UUID> sitting) {
    Field field = numbering.field(sitting, true);
    long attemptSeed = lineup.seed() + lineup.attempt;
    return switch (lineup.terms.seating()) {
      case NO_REPEATS -> throw new IllegalStateException("A no-repeats round follows its plan");
      case SWISS -> Draws.swiss(field, attemptSeed);
      case RANDOM -> Draws.random(field, attemptSeed);
      case KNOCK_OUT -> Draws.knockOut(field);
      case SCHEDULE, MEND ->
          Draws.mend(
              new Round(
                  kept.stream().map(table -> new Table(preferredNumbers(table, sitting))).toList()),
              field);
    };
  }

  /**
   * Returns the table's players as numbers. An absent player's chair gets an unused number, because
   * their slot may now belong to a substitute who is seated.
   */
  private List<Integer> preferredNumbers(DrawnTable table, List<UUID> sitting) {
    return IntStream.range(0, 4)
        .mapToObj(
            chair ->
                numbering.of(
                    sitting.contains(table.seats().get(chair))
                        ? table.seats().get(chair)
                        : new UUID(table.number(), chair)))
        .toList();
  }

  /** Nobody gets a second bye before all have had one, unless a schedule says so. */
  private List<UUID> byes(Comparator<UUID> leastSettledFirst) {
    int count = (lineup.players.size() + fillersNeeded) % 4;
    List<UUID> earlier = earlierByes();
    List<Integer> had =
        lineup.players.stream().map(player -> Collections.frequency(earlier, player)).toList();
    Comparator<UUID> fairest =
        Comparator.comparing(player -> Collections.frequency(earlier, player));
    return switch (lineup.terms.seating()) {
      case SCHEDULE -> lineup.players.stream().sorted(leastSettledFirst).limit(count).toList();
      case MEND ->
          lineup.players.stream()
              .sorted(fairest.thenComparing(leastSettledFirst))
              .limit(count)
              .toList();
      default ->
          Byes.choose(
                  IntStream.range(0, had.size()).boxed().toList(),
                  had,
                  count,
                  lineup.seed() + lineup.round + lineup.attempt)
              .stream()
              .map(lineup.players::get)
              .toList();
    };
  }

  /** Tables that are kept keep their numbers, and new ones take the lowest that are free. */
  private Stream<Integer> tableNumbers() {
    Set<Integer> used =
        Stream.concat(kept.stream(), lineup.fixed.stream())
            .map(DrawnTable::number)
            .collect(Collectors.toSet());
    return Stream.concat(
        kept.stream().map(DrawnTable::number),
        IntStream.rangeClosed(1, Plans.MOST_PLAYERS)
            .boxed()
            .filter(number -> !used.contains(number)));
  }

  private int roundsLeft(int players) {
    // Sixteen and twenty players can go five rounds without a repeat, and twenty-four six.
    int usual = players < 16 ? 1 : players <= 24 ? Math.max(5, players / 4) : DEFAULT_ROUNDS;
    return Math.max(
        1,
        requireNonNullElse(lineup.before.tournament().format().plannedRounds(), usual)
            - lineup.round
            + 1);
  }
}
