package org.faanbook.seating;

import java.util.Arrays;

/** Gives out starting winds at tables whose players are settled. */
final class Winds {
  private static final int FREE = -1;

  /** The player in each wind of each table, and the table where each player has each wind. */
  private final int[][] playerAt;

  private final int[][] tableOf;

  private Winds(int players) {
    playerAt = new int[players][4];
    tableOf = new int[players][4];
    for (int i = 0; i < players; i++) {
      Arrays.fill(playerAt[i], FREE);
      Arrays.fill(tableOf[i], FREE);
    }
  }

  /**
   * Seats everybody once in each wind in rounds 1 to 4, again in 5 to 8, and so on, so counts never
   * differ by more than one. That is always possible: players and the tables of four rounds form a
   * bipartite graph of degree four, whose edges take four colours by Kőnig's theorem.
   */
  static int[][] balanced(int[][] rounds) {
    int players = rounds[0].length;
    int[][] seated = new int[rounds.length][players];
    for (int first = 0; first < rounds.length; first += 4) {
      Winds winds = new Winds(players);
      int seats = Math.min(4, rounds.length - first) * players;
      for (int seat = 0; seat < seats; seat++) {
        winds.give(rounds[first + seat / players][seat % players], seat / 4, seat % 4);
      }
      for (int seat = 0; seat < seats; seat++) {
        seated[first + seat / players][seat % players] = winds.playerAt[seat / 4][seat % 4];
      }
    }
    return seated;
  }

  /**
   * Reorders each table to even out its players' winds. A table stays as it is unless another order
   * is better.
   */
  static int[] fairest(Room room, int[] round) {
    int[] seats = round.clone();
    for (int table = 0; table < round.length; table += 4) {
      int least = Integer.MAX_VALUE;
      for (int code = 0; code < 256; code++) {
        int[] order = new int[4];
        int taken = 0;
        int cost = 0;
        for (int wind = 0; wind < 4; wind++) {
          int from = wind ^ ((code >> (2 * wind)) & 3);
          taken |= 1 << from;
          order[wind] = round[table + from];
          cost += room.surplus(order[wind], wind);
        }
        if (taken == 0b1111 && cost < least) {
          least = cost;
          System.arraycopy(order, 0, seats, table, 4);
        }
      }
    }
    return seats;
  }

  /**
   * Gives a player a wind at a table. If they already have it at another table, it is swapped there
   * for one that they lack, and so on along the chain of players and tables affected.
   */
  private void give(int player, int table, int wind) {
    int lacking = 0;
    while (tableOf[player][lacking] != FREE) {
      lacking++;
    }
    int link = tableOf[player][wind] == FREE ? FREE : player;
    while (link != FREE) {
      int next = tableOf[link][wind];
      trade(tableOf[link], wind, lacking);
      if (next == FREE) {
        break;
      }
      link = playerAt[next][lacking];
      trade(playerAt[next], wind, lacking);
    }
    tableOf[player][wind] = table;
    playerAt[table][wind] = player;
  }

  private static void trade(int[] byWind, int one, int other) {
    int held = byWind[one];
    byWind[one] = byWind[other];
    byWind[other] = held;
  }
}
