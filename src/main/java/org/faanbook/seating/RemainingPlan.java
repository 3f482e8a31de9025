package org.faanbook.seating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The unplayed rounds of a plan, for the players who are now present. */
final class RemainingPlan {
  /**
   * The unplayed rounds for the players now present, with any spare rounds last. It is empty if the
   * plan no longer fits.
   */
  final int[][] rounds;

  /**
   * Whether the players and teams are unchanged, every table so far was one of the plan's, and it
   * has enough rounds left.
   */
  final boolean followed;

  /** The index in the plan of each of {@link #rounds}. */
  private final List<Integer> places = new ArrayList<>();

  /** The plan with its played rounds, or null if there is none for this many players. */
  final @Nullable SeatingPlan whole;

  /** {@code played} holds the seats of each round since the plan's first. */
  RemainingPlan(@Nullable SeatingPlan whole, List<List<Integer>> played, Field field, Room room) {
    this.whole = whole;
    if (whole == null || played.size() >= whole.rounds().size()) {
      rounds = new int[0][];
      followed = false;
      return;
    }
    Room first = new Room(whole.players(), field.teams(), List.of());
    int[][] plan = whole.seatsIn(first);
    IntStream.range(0, plan.length).forEach(places::add);
    boolean same =
        Set.copyOf(whole.players()).containsAll(field.players()) && whole.hasTeamsOf(room);
    for (List<Integer> round : played) {
      int[] seats = round.stream().mapToInt(first::find).toArray();
      Integer closest =
          Collections.max(places, Comparator.comparing(p -> Seats.sharedPairs(plan[p], seats)));
      places.remove(closest);
      same &= Seats.sameTables(plan[closest], seats);
    }
    followed =
        same && places.size() >= Math.min(field.roundsLeft(), Plans.MOST_ROUNDS - played.size());
    int[][] unplayed = places.stream().map(place -> plan[place]).toArray(int[][]::new);
    rounds = Seats.renamed(unplayed, successors(whole.players(), unplayed, room));
  }

  /**
   * Works out the plan from the first round's players, the total number of rounds and the seed.
   * This serves the first round, and any tournament that has stored no plan.
   */
  static RemainingPlan derived(Field field, Room room, long seed) {
    List<List<Integer>> played = roundsOf(field.history());
    List<Integer> starters = played.isEmpty() ? field.players() : played.get(0);
    if (starters.size() != room.size || played.size() >= Plans.MOST_ROUNDS) {
      return new RemainingPlan(null, played, field, room);
    }
    Room first = new Room(starters, field.teams(), List.of());
    int length = played.size() + Math.min(field.roundsLeft(), Plans.MOST_ROUNDS - played.size());
    return new RemainingPlan(
        SeatingPlan.of(1, first, Planner.plan(first, length, seed)), played, field, room);
  }

  /**
   * Returns whether two rounds are in the same block of four, within which everybody has each wind
   * once.
   */
  boolean shareWinds(int one, int other) {
    return places.get(one) / 4 == places.get(other) / 4;
  }

  /** Splits the history into rounds of seats: a new one begins when somebody sits again. */
  static List<List<Integer>> roundsOf(List<List<Integer>> history) {
    List<List<Integer>> rounds = new ArrayList<>();
    Set<Integer> seated = new HashSet<>();
    for (List<Integer> table : history) {
      if (rounds.isEmpty() || table.stream().anyMatch(seated::contains)) {
        rounds.add(new ArrayList<>());
        seated.clear();
      }
      rounds.get(rounds.size() - 1).addAll(table);
      seated.addAll(table);
    }
    return rounds;
  }

  /**
   * Returns the player who now holds each position of the plan. A newcomer takes the vacant
   * position that meets the fewest of their past opponents.
   */
  private static int[] successors(List<Integer> starters, int[][] unplayed, Room room) {
    int[] playerAt = starters.stream().sorted().mapToInt(room::find).toArray();
    List<Integer> newcomers = new ArrayList<>(IntStream.range(0, room.size).boxed().toList());
    newcomers.removeAll(new HashSet<>(IntStream.of(playerAt).boxed().toList()));
    // Returning players choose first, because they have past opponents to avoid.
    newcomers.sort(Comparator.comparing(player -> -Arrays.stream(room.winds[player]).sum()));
    int[][] seatOf = Arrays.stream(unplayed).map(Seats::inverse).toArray(int[][]::new);
    for (int newcomer : newcomers) {
      int[] known = new int[playerAt.length];
      for (int position = 0; position < playerAt.length; position++) {
        for (int i = 0; playerAt[position] < 0 && i < 3 * unplayed.length; i++) {
          int opponent = playerAt[unplayed[i / 3][seatOf[i / 3][position] ^ (1 + i % 3)]];
          known[position] += opponent < 0 ? 0 : room.met[newcomer][opponent];
        }
      }
      int best =
          IntStream.range(0, playerAt.length)
              .filter(position -> playerAt[position] < 0)
              .reduce((a, b) -> known[b] < known[a] ? b : a)
              .orElseThrow();
      playerAt[best] = newcomer;
    }
    return playerAt;
  }
}
