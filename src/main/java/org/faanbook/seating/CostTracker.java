package org.faanbook.seating;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some rounds and their cost, kept up to date as players swap seats. */
final class CostTracker {
  private final Room room;
  private final Weights weights;
  private final int[][] rounds;
  private final int[][] seatOf;

  /** Meetings and winds in the history and these rounds together. */
  private final int[][] met;

  private final int[][] winds;
  private long cost;

  CostTracker(Room room, Weights weights, int[][] start) {
    this.room = room;
    this.weights = weights;
    rounds = Seats.copy(start);
    seatOf = Stream.of(start).map(seats -> Seats.inverse(seats, room.size)).toArray(int[][]::new);
    met = Seats.copy(room.met);
    winds = Seats.copy(room.winds);
    for (int round = 0; round < rounds.length; round++) {
      int[] seats = rounds[round];
      for (int seat = 0; seat < seats.length; seat++) {
        int player = seats[seat];
        cost += windCost(round, player, seat % 4, 0);
        winds[player][seat % 4]++;
        for (int other = seat & ~3; other < seat; other++) {
          cost += pairCost(round, player, seats[other], 0);
          meet(player, seats[other], 1);
        }
      }
    }
    for (int player = 0; player < room.size; player++) {
      cost -= weights.wind() * leastWindCost(player);
    }
  }

  /** Returns the total cost. Zero means that no seating could be better. */
  long cost() {
    return cost;
  }

  int[][] rounds() {
    return Seats.copy(rounds);
  }

  boolean isSeated(int round, int player) {
    return seatOf[round][player] != Seats.NONE;
  }

  /** One of a player's three opponents, for {@code which} from 1 to 3. */
  int opponent(int round, int player, int which) {
    return rounds[round][seatOf[round][player] ^ which];
  }

  /** What swapping two players would add to the cost. */
  long addedCost(int round, int a, int b) {
    int from = seatOf[round][a];
    int to = seatOf[round][b];
    long addedCost = 0;
    if (weights.wind() > 0 && from % 4 != to % 4) {
      addedCost += windCost(round, a, to % 4, 0) - windCost(round, a, from % 4, 1);
      addedCost += windCost(round, b, from % 4, 0) - windCost(round, b, to % 4, 1);
    }
    if (from / 4 != to / 4) {
      for (int which = 1; which < 4; which++) {
        int x = rounds[round][from ^ which];
        int y = rounds[round][to ^ which];
        addedCost += pairCost(round, b, x, 0) - pairCost(round, a, x, 1);
        addedCost += pairCost(round, a, y, 0) - pairCost(round, b, y, 1);
      }
    }
    return addedCost;
  }

  void swap(int round, int a, int b, long addedCost) {
    int from = seatOf[round][a];
    int to = seatOf[round][b];
    move(round, a, from, -1);
    rounds[round][from] = b;
    move(round, b, from, 1);
    move(round, b, to, -1);
    rounds[round][to] = a;
    move(round, a, to, 1);
    seatOf[round][a] = to;
    seatOf[round][b] = from;
    cost += addedCost;
  }

  /**
   * Gives each of two players the other's byes, and the other's seat in those rounds. Doing it
   * twice undoes it. It leaves the cost of winds out, so only a search that ignores winds may use
   * it.
   */
  void exchangeByes(int a, int b) {
    for (int round = 0; round < rounds.length; round++) {
      if (isSeated(round, a) != isSeated(round, b)) {
        int leaving = isSeated(round, a) ? a : b;
        replace(round, leaving, leaving == a ? b : a);
      }
    }
  }

  private void replace(int round, int leaving, int taking) {
    int seat = seatOf[round][leaving];
    for (int which = 1; which < 4; which++) {
      int opponent = rounds[round][seat ^ which];
      cost += pairCost(round, taking, opponent, 0) - pairCost(round, leaving, opponent, 1);
    }
    move(round, leaving, seat, -1);
    rounds[round][seat] = taking;
    move(round, taking, seat, 1);
    seatOf[round][taking] = seat;
    seatOf[round][leaving] = Seats.NONE;
  }

  private void move(int round, int player, int seat, int change) {
    winds[player][seat % 4] += change;
    for (int which = 1; which < 4; which++) {
      meet(player, rounds[round][seat ^ which], change);
    }
  }

  private void meet(int a, int b, int change) {
    met[a][b] += change;
    met[b][a] += change;
  }

  /**
   * Returns the cost of one meeting. {@code counted} is 1 if {@link #met} already includes that
   * meeting, and otherwise 0.
   */
  private long pairCost(int round, int a, int b, int counted) {
    long others = (long) met[a][b] - counted;
    long apart = room.team[a] == room.team[b] ? weights.clash() : 0;
    if (weights.rankGap() > 0) {
      apart += (long) weights.rankGap() * Math.abs(room.rank[a] - room.rank[b]);
    }
    long price = weights.repeat() * others * others + apart;
    if (round == 0 && weights.urgency() > 0) {
      long before = room.met[a][b];
      price += weights.urgency() * (weights.repeat() * before * before + apart);
    }
    return price;
  }

  private long windCost(int round, int player, int wind, int counted) {
    long starts = (long) winds[player][wind] - counted;
    if (round == 0 && weights.urgency() > 0) {
      starts += (long) weights.urgency() * room.surplus(player, wind);
    }
    return weights.wind() * starts;
  }

  /**
   * Returns the wind cost that a player cannot avoid, even by always taking the wind that they have
   * had least.
   */
  private long leastWindCost(int player) {
    int[] had = room.winds[player].clone();
    long least = 0;
    for (int round = 0; round < rounds.length; round++) {
      if (isSeated(round, player)) {
        int rarest = IntStream.range(0, 4).reduce(0, (a, b) -> had[b] < had[a] ? b : a);
        least += had[rarest]++;
      }
    }
    return least;
  }
}
