package org.faanbook.seating;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A {@link Field} as arrays, for fast searching. The players present are renumbered from 0 in order
 * of player number, not of rank, so that a draw that ignores ranks does not change when they do.
 */
final class Room {
  final int size;

  /** The players, best first. */
  final int[] byRank;

  final int[] rank;

  /**
   * Each player's team, numbered below {@code size}. A player without a team gets one of their own.
   */
  final int[] team;

  /** Earlier meetings of each pair. */
  final int[][] met;

  /** Earlier starts of each player in each wind. */
  final int[][] winds;

  /** Earlier byes of each player. Only a search that gives out byes fills it in. */
  final int[] byes;

  private final int[] numbers;

  Room(Field field) {
    this(field.players(), field.teams(), field.history());
  }

  /** Takes the parts of a {@link Field}, whose players here need not fill their tables. */
  Room(List<Integer> players, List<Integer> teamByNumber, List<List<Integer>> history) {
    size = players.size();
    numbers = players.stream().mapToInt(Integer::intValue).sorted().toArray();
    byRank = players.stream().mapToInt(this::find).toArray();
    rank = Seats.inverse(byRank);
    List<Integer> teams =
        IntStream.of(numbers).mapToObj(number -> Field.teamOf(number, teamByNumber)).toList();
    team = new int[size];
    Arrays.setAll(team, p -> teams.get(p) == Field.NO_TEAM ? p : teams.indexOf(teams.get(p)));
    met = new int[size][size];
    winds = new int[size][4];
    byes = new int[size];
    history.forEach(this::remember);
  }

  /** Returns a player's index in these arrays, or a negative number if they are absent. */
  int find(int number) {
    return Arrays.binarySearch(numbers, number);
  }

  /** How many of the players fit at full tables. */
  int seats() {
    return size / 4 * 4;
  }

  /** Turns indexes in these arrays back into players' numbers. */
  List<Integer> numbers(int[] players) {
    return IntStream.of(players).mapToObj(player -> numbers[player]).toList();
  }

  IntStream unseated(int[] seats) {
    int[] seatOf = Seats.inverse(seats, size);
    return IntStream.range(0, size).filter(player -> seatOf[player] == Seats.NONE);
  }

  /** Returns the numbers of the players who have none of these seats. */
  List<Integer> withoutSeat(int[] seats) {
    return numbers(unseated(seats).toArray());
  }

  Round round(int[] seats) {
    List<Integer> seated = numbers(seats);
    return new Round(
        IntStream.range(0, size / 4)
            .mapToObj(table -> new Table(seated.subList(4 * table, 4 * table + 4)))
            .toList());
  }

  /** How many more times a player has had this wind than the one they have had least. */
  int surplus(int player, int wind) {
    int[] had = winds[player];
    return had[wind] - Math.min(Math.min(had[0], had[1]), Math.min(had[2], had[3]));
  }

  private void remember(List<Integer> table) {
    int[] seats = table.stream().mapToInt(this::find).toArray();
    for (int wind = 0; wind < 4; wind++) {
      int player = seats[wind];
      if (player >= 0) {
        winds[player][wind]++;
        for (int other : seats) {
          if (other >= 0 && other != player) {
            met[player][other]++;
          }
        }
      }
    }
  }
}
