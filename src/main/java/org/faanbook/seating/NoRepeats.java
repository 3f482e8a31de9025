package org.faanbook.seating;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request to draw one no-repeats round of a tournament that keeps its {@link SeatingPlan}. Unlike
 * a {@link Field}, the players need not fill their tables: those left over get byes.
 *
 * @param teams each player's team by player number, as in {@link Field}
 * @param history the tables of each earlier round, by round number; index 0 holds any games that
 *     were played outside the rounds
 * @param earlierByes a player's number for each bye that they have had
 * @param roundsLeft the rounds still to draw, including this one
 * @param roundsGuessed whether {@code roundsLeft} is only a guess, so that early rounds should not
 *     suffer for later ones that may never be played
 * @param stored the plan that the latest draw left, if any
 */
public record NoRepeats(
    List<Integer> players,
    List<Integer> teams,
    List<List<List<Integer>>> history,
    List<Integer> earlierByes,
    int roundsLeft,
    boolean roundsGuessed,
    @Nullable SeatingPlan stored) {

  /**
   * A round, and the plan to store if it is played.
   *
   * @param plan null if no later round is planned
   */
  public record PlannedRound(Round round, List<Integer> byes, @Nullable SeatingPlan plan) {}

  public NoRepeats {
    Require.fullTables(players.size() / 4 * 4);
    Require.differentPlayers(players);
    Require.that(!history.isEmpty(), "The history begins with the games outside the rounds");
    Require.that(roundsLeft >= 1, "The rounds left include this one");
  }

  /** Keep the seed for the whole tournament, and count attempts from 0 in each round. */
  public PlannedRound draw(long seed, int attempt) {
    Require.that(attempt >= 0, "Attempts count from 0");
    List<List<Integer>> tables = history.stream().flatMap(List::stream).toList();
    Room room = new Room(players, teams, tables);
    if (players.size() % 4 != 0) {
      return new ByePlanner(this, room, seed, attempt).draw();
    }
    Field field = new Field(players, teams, tables, roundsLeft);
    RemainingPlan plan =
        stored != null && stored.players().size() == players.size()
            ? new RemainingPlan(stored, seatsSince(stored.firstRound()), field, room)
            : RemainingPlan.derived(field, room, seed);
    int[][] ahead = new NextRound(field, room, plan, seed, attempt).draw();
    SeatingPlan kept = plan.followed ? plan.whole : stored;
    return new PlannedRound(
        room.round(ahead[0]),
        List.of(),
        ahead.length > 1 ? SeatingPlan.of(round(), room, ahead) : kept);
  }

  /** The number of the round to draw. */
  int round() {
    return history.size();
  }

  /** Returns the seats of each round played, from this one on. */
  List<List<Integer>> seatsSince(int firstRound) {
    return history.stream()
        .skip(firstRound)
        .map(tables -> tables.stream().flatMap(List::stream).toList())
        .toList();
  }
}
