package org.faanbook.league.rating;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Sorts all the evidence into what it tells of each player: how often they win, how often they deal
 * in, how big their wins are, and what they made where only totals are known.
 *
 * <p>The chances to win and to deal in are multinomial logits over the table, linearised at equal
 * players.
 */
final class Traits {
  private static final double HALF_LIFE_DAYS = 2 * 365;

  /** An imported row can list a whole room, which is no table and compares nobody. */
  private static final int MAX_AT_A_TABLE = 8;

  final List<UUID> players;
  final Comparison winning;
  final Comparison dealingIn;
  final Comparison totals;
  final int[] hands;
  final int[] handsInTotals;

  private final Map<UUID, Integer> numbers = new LinkedHashMap<>();
  private final double[] sizeSurplus;
  private final double[] sizePrecision;

  Traits(List<Occasion> occasions) {
    Map<Integer, PriceLevel> levels = new HashMap<>();
    LocalDate latest = LocalDate.MIN;
    for (Occasion occasion : occasions) {
      for (Evidence.TableSums table : occasion.evidence().tables()) {
        levels.computeIfAbsent(occasion.prices(), first -> new PriceLevel()).add(table);
        table.players.forEach(player -> numbers.putIfAbsent(player, numbers.size()));
        latest = occasion.date().isAfter(latest) ? occasion.date() : latest;
      }
    }
    players = List.copyOf(numbers.keySet());
    winning = new Comparison(players.size());
    dealingIn = new Comparison(players.size());
    totals = new Comparison(players.size());
    sizeSurplus = new double[players.size()];
    sizePrecision = new double[players.size()];
    hands = new int[players.size()];
    handsInTotals = new int[players.size()];
    for (Occasion occasion : occasions) {
      // Age counts from the latest play and not from today, so that the same hands always give the
      // same ratings.
      double weight =
          StrictMath.pow(
              0.5, (latest.toEpochDay() - occasion.date().toEpochDay()) / HALF_LIFE_DAYS);
      for (Evidence.TableSums table : occasion.evidence().tables()) {
        add(table, requireNonNull(levels.get(occasion.prices())), weight);
      }
    }
  }

  /** The mean logarithm of each player's wins, less the club's. */
  Measured sizes() {
    return new Measured(
        IntStream.range(0, players.size())
            .mapToObj(
                player ->
                    sizePrecision[player] == 0 ? 0 : sizeSurplus[player] / sizePrecision[player])
            .toList(),
        Arrays.stream(sizePrecision).boxed().toList());
  }

  private void add(Evidence.TableSums table, PriceLevel level, double weight) {
    int[] at = new int[table.players.size()];
    double precision = weight / level.varianceOfLogSizes();
    for (int seat = 0; seat < at.length; seat++) {
      at[seat] = requireNonNull(numbers.get(table.players.get(seat)));
      hands[at[seat]] += table.hands;
      handsInTotals[at[seat]] += table.handsInTotals;
      for (int way = 0; way < 2; way++) {
        sizeSurplus[at[seat]] +=
            precision
                * (table.logSizes[way][seat] - table.sized[way][seat] * level.meanLogSize(way));
        sizePrecision[at[seat]] += precision * table.sized[way][seat];
      }
    }
    if (at.length > 1 && at.length <= MAX_AT_A_TABLE) {
      compare(table, at, weight, level.averageWinInTotals());
    }
  }

  private void compare(Evidence.TableSums table, int[] at, double weight, double averageWin) {
    double size = at.length;
    double wins = IntStream.of(table.wins).sum();
    double dealIns = IntStream.of(table.dealIns).sum();
    // Several winners can share one discard, so each win on a discard stands for this much of a
    // deal-in.
    double share = dealIns / Math.max(1, IntStream.of(table.discardWins).sum());
    for (int seat = 0; seat < at.length; seat++) {
      double couldHaveDealtIn = dealIns - share * table.discardWins[seat];
      winning.addSurplus(at[seat], weight * (table.wins[seat] - wins / size));
      dealingIn.addSurplus(
          at[seat], weight * (table.dealIns[seat] - couldHaveDealtIn / (size - 1)));
      // Strength above the table's mean earns a third of an average win for each hand.
      totals.addSurplus(at[seat], weight * table.totals[seat] / (3 * averageWin));
      for (int other = 0; other < seat; other++) {
        winning.addMeeting(at[seat], at[other], weight * wins / (size * size));
        dealingIn.addMeeting(
            at[seat],
            at[other],
            weight
                * (couldHaveDealtIn - share * table.discardWins[other])
                / ((size - 1) * (size - 1)));
        totals.addMeeting(at[seat], at[other], weight * table.handsInTotals / (9 * size));
      }
    }
  }
}
