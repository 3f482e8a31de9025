package org.faanbook.seating;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Who sits a round out when the players do not fill their tables. */
public final class Byes {
  private Byes() {}

  /**
   * Chooses among those with the fewest byes, so that nobody gets two before all have had one. The
   * lower half of the ranking goes first, to keep the leaders playing, and chance decides the rest.
   *
   * @param byesSoFar each player's earlier byes, indexed by player number; a player beyond its end
   *     has had none
   * @return the chosen players, best first
   */
  public static List<Integer> choose(
      List<Integer> playersBestFirst, List<Integer> byesSoFar, int count, long seed) {
    int players = playersBestFirst.size();
    Require.differentPlayers(playersBestFirst);
    Require.that(count >= 0 && count <= players, "Byes run from none to one for every player");
    Require.that(byesSoFar.stream().allMatch(byes -> byes >= 0), "Byes so far are 0 or more");
    int[] had =
        playersBestFirst.stream()
            .mapToInt(player -> player < byesSoFar.size() ? byesSoFar.get(player) : 0)
            .toArray();
    return IntStream.of(SeededRandom.order(players, SeededRandom.from(seed)))
        .boxed()
        .sorted(
            Comparator.comparing((Integer rank) -> had[rank])
                .thenComparing(rank -> rank < players / 2))
        .limit(count)
        .sorted()
        .map(playersBestFirst::get)
        .toList();
  }
}
