package org.faanbook.seating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws one no-repeats round. It uses the tournament's plan for as long as that has been followed,
 * and searches otherwise.
 */
final class NextRound {
  private static final Weights TABLES = new Weights(30, 8, 0, 0, 0);

  /**
   * A repeat in this round costs as much as three in later rounds, and any repeat costs more than
   * uneven winds.
   */
  private static final Weights LOOK_AHEAD = new Weights(300, 40, 4, 0, 2);

  private static final Weights WINDS_NOW_AND_LATER = new Weights(0, 0, 2, 0, 1);
  private static final int MAX_STEPS = 1_000_000;
  private static final int RESTARTS = 3;

  /**
   * In a larger field, so many pairs have not met that one round cannot force repeats in the next.
   */
  static final int MAX_PLAYERS_TO_LOOK_AHEAD = 128;

  private final Room room;
  private final RemainingPlan plan;
  private final int played;
  private final int left;
  private final int attempt;
  private final Random random;

  NextRound(Field field, Room room, RemainingPlan plan, long seed, int attempt) {
    this.room = room;
    this.attempt = attempt;
    this.plan = plan;
    played = RemainingPlan.roundsOf(field.history()).size();
    left = Math.min(field.roundsLeft(), Plans.MOST_ROUNDS);
    random = SeededRandom.from(seed, played, attempt);
  }

  /** Returns the round to play, followed by the later rounds if it had to plan them anew. */
  int[][] draw() {
    return plan.followed ? new int[][] {fromPlan()} : searched();
  }

  /**
   * Returns the next planned round. If the organiser draws again, it offers the other rounds of the
   * same block of four, which keep the winds balanced. After those it offers a searched round if
   * that cannot force a later repeat, and otherwise any other round of the plan.
   */
  private int[] fromPlan() {
    List<Integer> options = asGoodAsFirst(plan.rounds);
    int lead =
        options.stream()
            .filter(option -> Weights.WINDS.cost(room, plan.rounds[option]) == 0)
            .findFirst()
            .orElse(0);
    options.sort(
        Comparator.comparing((Integer option) -> option != lead)
            .thenComparing(option -> !plan.shareWinds(option, lead)));
    int option = options.get(attempt % options.size());
    int[] planned = withWinds(Seats.first(left, Seats.leadingWith(option, plan.rounds)));
    boolean roomy = left == 1 || 6 * (played + left) <= room.size;
    if (!roomy || (attempt < options.size() && plan.shareWinds(option, lead))) {
      return planned;
    }
    int[] fresh = thisRoundOnly();
    boolean better =
        Weights.ONE_ROUND.cost(room, fresh) <= Weights.ONE_ROUND.cost(room, planned)
            && !Seats.sameTables(fresh, plan.rounds[lead]);
    return better ? fresh : planned;
  }

  /**
   * Returns the first of these rounds. A round played out of its planned order may need other
   * winds, so they are changed if that leaves them no less even by the end.
   */
  private int[] withWinds(int[][] ahead) {
    int[] everybody = IntStream.range(0, room.size).toArray();
    int[][] turned =
        new Search(room, WINDS_NOW_AND_LATER, random, everybody, 0)
            .anneal(ahead, steps(ahead.length), 1, 0.2);
    return Weights.WINDS.cost(room, turned) <= Weights.WINDS.cost(room, ahead)
        ? turned[0]
        : ahead[0];
  }

  /** Compares ways to play all the rounds left, and returns the best. */
  private int[][] searched() {
    int[] thisRoundOnly = thisRoundOnly();
    if (room.size > MAX_PLAYERS_TO_LOOK_AHEAD || left == 1) {
      return new int[][] {thisRoundOnly};
    }
    int[][] after = SeededRandom.rounds(room.size, left, random);
    after[0] = thisRoundOnly;
    int[][] best = new Search(room, LOOK_AHEAD, random).anneal(after, steps(left), 100, 10);
    if (Weights.REPEATS_THEN_CLASHES.cost(room, best) == 0
        && Weights.WINDS.cost(room, best[0]) == 0) {
      return best;
    }
    best = polished(best);
    if (plan.rounds.length >= left) {
      best = better(best, bestFirst(Seats.first(left, plan.rounds)));
    }
    Search together = new Search(room, TABLES, random);
    for (int restart = 0;
        restart < RESTARTS && Weights.REPEATS_THEN_CLASHES.cost(room, best) > 0;
        restart++) {
      int[][] start = SeededRandom.rounds(room.size, left, random);
      best = better(best, bestFirst(together.anneal(start, steps(left), 18, 4)));
    }
    return best;
  }

  private int[][] better(int[][] best, int[][] rough) {
    int[][] rival = polished(rough);
    return LOOK_AHEAD.cost(room, rival) < LOOK_AHEAD.cost(room, best) ? rival : best;
  }

  /** Improves winds and team clashes, at a temperature too low to add a repeat. */
  private int[][] polished(int[][] rounds) {
    return new Search(room, LOOK_AHEAD, random).anneal(rounds, steps(rounds.length) / 3, 8, 0.8);
  }

  private int[] thisRoundOnly() {
    Search search = new Search(room, Weights.ONE_ROUND, random);
    int[][] start = search.descend(SeededRandom.rounds(room.size, 1, random), steps(1) / 4);
    return search.anneal(start, steps(1), 70, 0.4)[0];
  }

  /**
   * Moves to the front the round that is best to play now. Later attempts choose among the rounds
   * that are equally good.
   */
  private int[][] bestFirst(int[][] rounds) {
    int[][] sorted =
        Stream.of(rounds)
            .sorted(
                Comparator.comparing(
                    seats -> Weights.ONE_ROUND.cost(room, Winds.fairest(room, seats))))
            .toArray(int[][]::new);
    List<Integer> equals = asGoodAsFirst(sorted);
    int[][] ordered = Seats.leadingWith(equals.get(attempt % equals.size()), sorted);
    ordered[0] = Winds.fairest(room, ordered[0]);
    return ordered;
  }

  /**
   * Returns the indexes of the rounds that have no more repeats or team clashes than the first,
   * including the first.
   */
  private List<Integer> asGoodAsFirst(int[][] rounds) {
    long bar = Weights.REPEATS_THEN_CLASHES.cost(room, rounds[0]);
    return new ArrayList<>(
        IntStream.range(0, rounds.length)
            .filter(round -> Weights.REPEATS_THEN_CLASHES.cost(room, rounds[round]) <= bar)
            .boxed()
            .toList());
  }

  private int steps(int rounds) {
    return Math.min(MAX_STEPS, 6_000 * room.size * rounds);
  }
}
