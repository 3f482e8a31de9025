package org.faanbook.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.seating.NoRepeats;
import org.faanbook.seating.Pair;
import org.faanbook.seating.SeatingPlan;
import org.faanbook.seating.Table;

/**
 * Plays no-repeats tournaments with seeds 1, 2 and so on, and counts those without a repeat or a
 * team clash. The arguments are the number of tournaments, then any number of "players,team
 * size,rounds".
 */
public final class ByeSimulation {
  private ByeSimulation() {}

  public static void main(String[] args) {
    int runs = Integer.parseInt(args[0]);
    for (String size : List.of(args).subList(1, args.length)) {
      int[] numbers = Stream.of(size.split(",")).mapToInt(Integer::parseInt).toArray();
      long began = System.nanoTime();
      long faultless =
          IntStream.rangeClosed(1, runs)
              .filter(seed -> faults(numbers[0], numbers[1], numbers[2], seed) == 0)
              .count();
      System.out.printf(
          "%s: %d of %d faultless, %.2f s a tournament%n",
          size, faultless, runs, (System.nanoTime() - began) / 1e9 / runs);
    }
  }

  private static int faults(int size, int teamSize, int rounds, long seed) {
    List<Integer> players = IntStream.range(0, size).boxed().toList();
    List<Integer> teams = players.stream().map(player -> player / teamSize).toList();
    List<List<List<Integer>>> history = new ArrayList<>(List.of(List.of()));
    List<Integer> byes = new ArrayList<>();
    Set<Pair> met = new HashSet<>();
    SeatingPlan plan = null;
    int faults = 0;
    for (int left = rounds; left > 0; left--) {
      NoRepeats.PlannedRound drawn =
          new NoRepeats(players, teams, history, byes, left, false, plan).draw(seed, 0);
      plan = drawn.plan();
      byes.addAll(drawn.byes());
      history.add(drawn.round().tables().stream().map(Table::seats).toList());
      for (Table table : drawn.round().tables()) {
        for (Pair pair : table.pairs()) {
          faults += !met.add(pair) || pair.first() / teamSize == pair.second() / teamSize ? 1 : 0;
        }
      }
    }
    return faults;
  }
}
