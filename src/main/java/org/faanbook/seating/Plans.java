package org.faanbook.seating;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seats every round of a tournament at once, with as few repeated meetings as can be found. */
public final class Plans {
  public static final int MOST_PLAYERS = 512;
  public static final int MOST_ROUNDS = 40;

  private Plans() {}

  public static Plan noRepeats(int players, int rounds, long seed) {
    Require.fullTables(players);
    return noRepeats(players, rounds, seed, Collections.nCopies(players, Field.NO_TEAM));
  }

  /**
   * Keeps team-mates apart too, but never at the price of a repeat. After any round, each player's
   * counts of starting winds differ by at most one.
   *
   * @param teams each player's team, -1 for none
   */
  public static Plan noRepeats(int players, int rounds, long seed, List<Integer> teams) {
    Require.fullTables(players);
    Require.that(rounds >= 1 && rounds <= MOST_ROUNDS, "Rounds run from 1 to " + MOST_ROUNDS);
    Require.that(teams.size() == players, "Teams must have one entry for each player");
    List<Integer> everybody = IntStream.range(0, players).boxed().toList();
    Room room = new Room(new Field(everybody, teams, List.of(), rounds));
    List<Round> planned =
        Stream.of(Planner.plan(room, rounds, seed)).limit(rounds).map(room::round).toList();
    long pairs =
        planned.stream()
            .flatMap(round -> round.tables().stream())
            .flatMap(table -> table.pairs().stream())
            .mapToInt(pair -> pair.first() * players + pair.second())
            .distinct()
            .count();
    return new Plan(planned, players / 4 * 6 * rounds - (int) pairs);
  }
}
