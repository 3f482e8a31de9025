package org.faanbook.seating;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plans no-repeats rounds for players who do not fill their tables. Who sits out each round decides
 * which tables are possible, so the byes of all the rounds are chosen together with their tables.
 */
final class ByePlanner {
  private static final Weights REPEATS_FIRST = new Weights(30, 3, 0, 0, 0);
  private static final Weights TABLES = new Weights(30, 30, 0, 0, 0);

  private static final int STEPS_PER_SEAT = 8_000;
  private static final int MAX_STEPS = 1_000_000;
  private static final int MAX_TRIES = 4;

  /**
   * The search seldom finds a faultless plan that uses more than this percentage of the free pairs.
   */
  private static final int MAX_PERCENT_OF_PAIRS = 75;

  private final NoRepeats asked;
  private final Room room;
  private final int attempt;
  private final Random random;
  private final int left;

  ByePlanner(NoRepeats asked, Room room, long seed, int attempt) {
    this.asked = asked;
    this.room = room;
    this.attempt = attempt;
    random = SeededRandom.from(seed, asked.round(), attempt);
    left =
        room.size > NextRound.MAX_PLAYERS_TO_LOOK_AHEAD
            ? 1
            : Math.min(asked.roundsLeft(), Plans.MOST_ROUNDS);

    asked.earlierByes().stream()
        .mapToInt(room::find)
        .filter(p -> p >= 0)
        .forEach(p -> room.byes[p]++);
  }

  NoRepeats.PlannedRound draw() {
    int[][] planned = unplayedRounds();
    boolean usable = planned.length >= (asked.roundsGuessed() ? 1 : left);
    if (usable && attempt == 0) {
      return firstOf(planned, asked.stored());
    }
    int[][] ahead = usable ? alternativeTo(planned) : newPlan();
    ahead = withEvenWinds(ahead);
    return firstOf(ahead, ahead.length > 1 ? SeatingPlan.of(asked.round(), room, ahead) : null);
  }

  private NoRepeats.PlannedRound firstOf(int[][] rounds, @Nullable SeatingPlan plan) {
    return new NoRepeats.PlannedRound(room.round(rounds[0]), room.withoutSeat(rounds[0]), plan);
  }

  /** Returns the rest of the stored plan, or no rounds if the tournament has departed from it. */
  private int[][] unplayedRounds() {
    SeatingPlan stored = asked.stored();
    if (stored == null
        || !Set.copyOf(stored.players()).equals(Set.copyOf(asked.players()))
        || !stored.hasTeamsOf(room)) {
      return new int[0][];
    }
    int[][] plan = stored.seatsIn(room);
    List<List<Integer>> played = asked.seatsSince(stored.firstRound());
    for (int round = 0; round < played.size(); round++) {
      int[] seats = played.get(round).stream().mapToInt(room::find).toArray();
      if (round >= plan.length || !Seats.sameTables(plan[round], seats)) {
        return new int[0][];
      }
    }
    int[][] rest = Seats.first(left, Arrays.copyOfRange(plan, played.size(), plan.length));
    return sharesByesFairly(rest) ? rest : new int[0][];
  }

  /** Drawing again gives a new plan if one is as good, and otherwise another of the old rounds. */
  private int[][] alternativeTo(int[][] planned) {
    int[][] fresh = search(planned.length);
    if (faults(fresh) <= faults(planned)) {
      return fresh;
    }
    int[][] reordered = Seats.leadingWith(attempt % planned.length, planned);
    return sharesByesFairly(reordered) ? reordered : planned;
  }

  /** If the number of rounds is a guess, this plans only as many as can be played without fault. */
  private int[][] newPlan() {
    if (asked.roundsGuessed() && faults(search(1)) == 0) {
      for (int rounds = Math.min(left, roundsWithRoom()); rounds > 0; rounds--) {
        int[][] plan = search(rounds);
        if (faults(plan) == 0) {
          return plan;
        }
      }
    }
    return search(left);
  }

  /** Estimates how many more rounds can be seated from the pairs who may still meet. */
  private int roundsWithRoom() {
    int free = 0;
    for (int a = 0; a < room.size; a++) {
      for (int b = 0; b < a; b++) {
        free += room.met[a][b] == 0 && room.team[a] != room.team[b] ? 1 : 0;
      }
    }
    int pairsInARound = room.seats() / 4 * 6;
    return Math.max(1, MAX_PERCENT_OF_PAIRS * free / (100 * pairsInARound));
  }

  /** Searches a few times over, or until the tables have no repeat and no team clash. */
  private int[][] search(int rounds) {
    int steps = steps(rounds);

    int[][] best = tryOnce(rounds, steps);
    for (int tried = 1; tried < MAX_TRIES && faults(best) > 0; tried++) {
      int[][] rival = tryOnce(rounds, steps);
      best = faults(rival) < faults(best) ? rival : best;
    }
    return best;
  }

  private int[][] tryOnce(int rounds, int steps) {
    int[][] tables = new Search(room, TABLES, random).anneal(randomRounds(rounds), steps, 10, 5);
    if (faults(tables) == 0) {
      return tables;
    }
    // Some fault may be unavoidable, so a second pass gives up team clashes to be rid of repeats.
    int[][] rival = new Search(room, REPEATS_FIRST, random).anneal(tables, steps / 2, 9, 1);
    return faults(rival) < faults(tables) ? rival : tables;
  }

  /** Returns shuffled rounds, each without the players who are next in turn for a bye. */
  private int[][] randomRounds(int count) {
    int[] had = room.byes.clone();
    int[][] rounds = new int[count][];
    for (int round = 0; round < count; round++) {
      int[] order =
          IntStream.of(SeededRandom.order(room.size, random))
              .boxed()
              .sorted(Comparator.comparing(player -> -had[player]))
              .mapToInt(Integer::intValue)
              .toArray();
      rounds[round] = Arrays.copyOf(order, room.seats());
      room.unseated(rounds[round]).forEach(player -> had[player]++);
    }
    return rounds;
  }

  /** Returns whether each round's byes go to players who have had fewest. */
  private boolean sharesByesFairly(int[][] rounds) {
    int[] had = room.byes.clone();
    for (int[] seats : rounds) {
      int fewestSeated = IntStream.of(seats).map(player -> had[player]).min().orElseThrow();
      if (room.unseated(seats).anyMatch(player -> had[player] > fewestSeated)) {
        return false;
      }
      room.unseated(seats).forEach(player -> had[player]++);
    }
    return true;
  }

  private int[][] withEvenWinds(int[][] rounds) {
    int[] everybody = IntStream.range(0, room.size).toArray();
    return new Search(room, Weights.WINDS, random, everybody, 0)
        .anneal(rounds, steps(rounds.length), 0.4, 0.1);
  }

  private long faults(int[][] rounds) {
    return Weights.REPEATS_THEN_CLASHES.cost(room, rounds);
  }

  private int steps(int rounds) {
    return Math.min(MAX_STEPS, STEPS_PER_SEAT * room.size * rounds);
  }
}
