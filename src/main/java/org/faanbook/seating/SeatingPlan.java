package org.faanbook.seating;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rounds that a no-repeats draw has planned ahead. A tournament stores it, so that its later
 * rounds do not depend on the search finding the same plan again.
 *
 * @param firstRound the number of the first of these rounds
 * @param teams for each player in order of number, the index of the first member of their team; a
 *     plan is not followed once the teams have changed
 * @param rounds each round's players: table by table in wind order, and then those with a bye
 */
public record SeatingPlan(int firstRound, List<Integer> teams, List<List<Integer>> rounds) {

  /** Each of {@code rounds} lists only the seated players, so the rest of the room has a bye. */
  static SeatingPlan of(int firstRound, Room room, int[][] rounds) {
    return new SeatingPlan(
        firstRound,
        IntStream.of(room.team).boxed().toList(),
        Stream.of(rounds)
            .map(
                seats ->
                    Stream.concat(room.numbers(seats).stream(), room.withoutSeat(seats).stream())
                        .toList())
            .toList());
  }

  List<Integer> players() {
    return rounds.get(0);
  }

  boolean hasTeamsOf(Room room) {
    return teams.equals(IntStream.of(room.team).boxed().toList());
  }

  /** Returns the seated players of each round, as indexes in a room of this plan's players. */
  int[][] seatsIn(Room room) {
    return rounds.stream()
        .map(round -> round.stream().limit(room.seats()).mapToInt(room::find).toArray())
        .toArray(int[][]::new);
  }
}
