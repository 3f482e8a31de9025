package org.faanbook.seating;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Assigns players to the numbered positions of a finished schedule so that team-mates meet as
 * little as possible. The schedule alone decides which positions meet, so no assignment can add a
 * repeat.
 */
final class PlayerAssignment {
  private static final int STEPS = 200_000;

  private final int[] team;

  /** The player in each position. */
  private final int[] playerAt;

  /** The positions that each position meets in the rounds to be played. */
  private final int[][] opponents;

  /** How many of each position's opponents come from each team. */
  private final int[][] faced;

  private PlayerAssignment(int[] team, int[][] rounds, int[] playerAt) {
    this.team = team;
    this.playerAt = playerAt;
    opponents = opponents(rounds);
    faced = new int[playerAt.length][playerAt.length];
    for (int position = 0; position < playerAt.length; position++) {
      count(position, 1);
    }
  }

  /**
   * Returns the schedule with players in place of positions. Only the first {@code rounds} will be
   * played, so later clashes are not counted.
   */
  static int[][] of(int[][] schedule, int rounds, Room room, Random random) {
    int[] playerAt = teamByTeam(schedule, room.team, random);
    PlayerAssignment assignment =
        new PlayerAssignment(room.team, Seats.first(rounds, schedule), playerAt);
    return Seats.renamed(schedule, assignment.improved(random));
  }

  /**
   * Makes a first assignment, largest team first: each member takes the position that meets their
   * team-mates latest or never. In a {@link Designs design} this finds the positions that never
   * meet, or meet only in spare rounds, which random swaps would seldom find.
   */
  private static int[] teamByTeam(int[][] schedule, int[] team, Random random) {
    int size = team.length;
    int[] members = new int[size];
    IntStream.of(team).forEach(each -> members[each]++);
    var players =
        IntStream.of(SeededRandom.order(size, random))
            .boxed()
            .sorted(
                Comparator.comparing((Integer p) -> -members[team[p]])
                    .thenComparing(p -> members[team[p]] > 1 ? team[p] : 0))
            .toList();
    int[][] opponents = opponents(schedule);
    int[] positions = SeededRandom.order(size, random);
    int[][] soon = new int[size][size];
    int[] playerAt = new int[size];
    Arrays.fill(playerAt, -1);
    for (int player : players) {
      int[] harm = soon[team[player]];
      int position =
          IntStream.of(positions)
              .filter(each -> playerAt[each] < 0)
              .reduce((a, b) -> harm[b] < harm[a] ? b : a)
              .orElseThrow();
      playerAt[position] = player;
      for (int i = 0; i < opponents[position].length; i++) {
        harm[opponents[position][i]] += schedule.length - i / 3;
      }
    }
    return playerAt;
  }

  private static int[][] opponents(int[][] rounds) {
    int[][] opponents = new int[rounds[0].length][3 * rounds.length];
    for (int round = 0; round < rounds.length; round++) {
      int[] seats = rounds[round];
      for (int seat = 0; seat < seats.length; seat++) {
        for (int which = 1; which < 4; which++) {
          opponents[seats[seat]][3 * round + which - 1] = seats[seat ^ which];
        }
      }
    }
    return opponents;
  }

  private int[] improved(Random random) {
    int clashes =
        IntStream.range(0, playerAt.length).map(p -> faced[p][team[playerAt[p]]]).sum() / 2;
    int least = clashes;
    int[] best = playerAt.clone();
    for (int step = 0; step < STEPS && least > 0; step++) {
      int a = random.nextInt(playerAt.length);
      int b = random.nextInt(playerAt.length);
      if (team[playerAt[a]] == team[playerAt[b]]) {
        continue;
      }
      int addedCost = addedCost(a, b);
      if (SeededRandom.accepts(addedCost, 0.4 * (STEPS - step) / STEPS, random)) {
        swap(a, b);
        clashes += addedCost;
        if (clashes < least) {
          least = clashes;
          best = playerAt.clone();
        }
      }
    }
    return best;
  }

  private int addedCost(int a, int b) {
    int one = team[playerAt[a]];
    int other = team[playerAt[b]];
    int addedCost = faced[a][other] - faced[a][one] + faced[b][one] - faced[b][other];
    for (int opponent : opponents[a]) {
      // If the two positions meet, the sum above counted each player as facing themselves.
      addedCost -= opponent == b ? 2 : 0;
    }
    return addedCost;
  }

  private void swap(int a, int b) {
    count(a, -1);
    count(b, -1);
    int player = playerAt[a];
    playerAt[a] = playerAt[b];
    playerAt[b] = player;
    count(a, 1);
    count(b, 1);
  }

  private void count(int position, int change) {
    for (int opponent : opponents[position]) {
      faced[opponent][team[playerAt[position]]] += change;
    }
  }
}
