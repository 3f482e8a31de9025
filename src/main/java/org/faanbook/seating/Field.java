package org.faanbook.seating;

import java.util.List;

/**
 * The input to a draw: the players to seat, their teams and their earlier tables. The word is used
 * as in "a field of 32 players".
 *
 * @param players who sits this round, best rank first; a multiple of four
 * @param teams each player's team by player number; -1, or the end of the list, means none
 * @param history every earlier table, round after round, its seats in wind order; it may name
 *     players who are not in {@code players}
 * @param roundsLeft the rounds still to draw, including this one
 */
public record Field(
    List<Integer> players, List<Integer> teams, List<List<Integer>> history, int roundsLeft) {
  public static final int NO_TEAM = -1;

  public Field {
    players = List.copyOf(players);
    teams = List.copyOf(teams);
    history = history.stream().map(seats -> new Table(seats).seats()).toList();
    Require.fullTables(players.size());
    Require.differentPlayers(players);
    Require.that(teams.stream().allMatch(team -> team >= NO_TEAM), "A team is -1 or more");
    Require.that(roundsLeft >= 1, "The rounds left include this one");
  }

  int teamOf(int player) {
    return teamOf(player, teams);
  }

  static int teamOf(int player, List<Integer> teams) {
    return player < teams.size() ? teams.get(player) : NO_TEAM;
  }
}
