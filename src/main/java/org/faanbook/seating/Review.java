package org.faanbook.seating;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The faults of a round, whether it was drawn or arranged manually.
 *
 * @param repeats how many of this round's pairs have met before
 * @param repeatedPairs those pairs, table by table
 * @param teamClashes the team-mates who share a table
 * @param windSpread the largest gap after this round, for any seated player, between how often they
 *     have started in their most and least frequent wind; 0 or 1 is balanced
 */
public record Review(
    int repeats, List<Pair> repeatedPairs, List<Pair> teamClashes, int windSpread) {
  public Review {
    repeatedPairs = List.copyOf(repeatedPairs);
    teamClashes = List.copyOf(teamClashes);
  }

  /** Reviews a round that is not yet in the field's history. */
  public static Review of(Round round, Field field) {
    Set<Pair> met = new HashSet<>();
    field.history().forEach(seats -> met.addAll(new Table(seats).pairs()));
    List<Pair> pairs = round.tables().stream().flatMap(table -> table.pairs().stream()).toList();
    List<Pair> repeated = pairs.stream().filter(met::contains).toList();
    List<Pair> clashes =
        pairs.stream()
            .filter(pair -> field.teamOf(pair.first()) != Field.NO_TEAM)
            .filter(pair -> field.teamOf(pair.first()) == field.teamOf(pair.second()))
            .toList();
    return new Review(repeated.size(), repeated, clashes, windSpread(round, field));
  }

  private static int windSpread(Round round, Field field) {
    Map<Integer, int[]> winds = new HashMap<>();
    for (int wind = 0; wind < 4; wind++) {
      for (Table table : round.tables()) {
        winds.computeIfAbsent(table.seats().get(wind), player -> new int[4])[wind]++;
      }
    }
    for (List<Integer> seats : field.history()) {
      for (int wind = 0; wind < 4; wind++) {
        int[] counts = winds.get(seats.get(wind));
        if (counts != null) {
          counts[wind]++;
        }
      }
    }
    int worst = 0;
    for (int[] counts : winds.values()) {
      Arrays.sort(counts);
      worst = Math.max(worst, counts[3] - counts[0]);
    }
    return worst;
  }
}
