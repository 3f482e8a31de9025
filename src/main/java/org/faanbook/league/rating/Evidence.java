package org.faanbook.league.rating;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What one competition's hands tell about its players, summed for each group who sat together. The
 * sums are all that the fit needs, and take a small part of the memory of the hands.
 */
public final class Evidence {
  /** A game of four that was scored on paper is taken to have had four hands for each wind. */
  public static final int HANDS_PER_WIND = 4;

  private final Map<List<UUID>, TableSums> tables = new LinkedHashMap<>();

  /** One player's part in a hand. */
  public record Seat(UUID player, double points, boolean won, boolean dealtIn) {}

  /** The sums for one group. Each array follows the order of the players. */
  static final class TableSums {
    final List<UUID> players;
    final int[] wins;
    final int[] discardWins;
    final int[] dealIns;

    /**
     * The logarithms of the wins' points, and how many wins have one, without and with a self-draw.
     */
    final double[][] logSizes;

    final int[][] sized;
    final double[] totals;
    double squaredLogSizes;
    double squaredTotals;
    int hands;

    /** How many hands the totals stand for. */
    int handsInTotals;

    TableSums(List<UUID> players) {
      this.players = players;
      int size = players.size();
      wins = new int[size];
      discardWins = new int[size];
      dealIns = new int[size];
      logSizes = new double[2][size];
      sized = new int[2][size];
      totals = new double[size];
    }
  }

  /** Adds a hand whose winners are known. One that nobody won is only counted. */
  public void addHand(List<Seat> seats) {
    TableSums table = tableOf(seats);
    table.hands++;
    boolean onDiscard = seats.stream().anyMatch(Seat::dealtIn);
    for (Seat seat : seats) {
      int index = table.players.indexOf(seat.player());
      table.dealIns[index] += seat.dealtIn() ? 1 : 0;
      if (seat.won()) {
        table.wins[index]++;
        table.discardWins[index] += onDiscard ? 1 : 0;
      }
      if (seat.won() && seat.points() > 0) {
        // Two players pay for a self-draw at a table of three, so the same hand brings less there.
        double size =
            StrictMath.log(!onDiscard && seats.size() == 3 ? seat.points() * 3 / 2 : seat.points());
        table.logSizes[onDiscard ? 0 : 1][index] += size;
        table.sized[onDiscard ? 0 : 1][index]++;
        table.squaredLogSizes += size * size;
      }
    }
  }

  /** Adds what each player made over some hands, of which nothing else is known. */
  public void addTotals(List<Seat> seats, int hands) {
    TableSums table = tableOf(seats);
    table.handsInTotals += hands;
    double mean = seats.stream().mapToDouble(Seat::points).average().orElse(0);
    for (Seat seat : seats) {
      double total = seat.points() - mean;
      table.totals[table.players.indexOf(seat.player())] += total;
      table.squaredTotals += total * total;
    }
  }

  /** How many seats its groups have, which is what its memory depends on. */
  public int seats() {
    return tables.keySet().stream().mapToInt(List::size).sum();
  }

  Collection<TableSums> tables() {
    return tables.values();
  }

  private TableSums tableOf(List<Seat> seats) {
    return tables.computeIfAbsent(
        seats.stream().map(Seat::player).distinct().sorted().toList(), TableSums::new);
  }
}
