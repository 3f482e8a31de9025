package org.faanbook.seating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Combinatorial designs: schedules without a repeat that are built by algebra, for sizes where a
 * search would not find one. Here and in the searches, a round is an array of players indexed by
 * seat: seat {@code s} is wind {@code s % 4} of table {@code s / 4}.
 */
final class Designs {
  private Designs() {}

  /** The designs known for so many players, the one with most rounds first. */
  static List<int[][]> of(int players) {
    List<int[][]> designs = new ArrayList<>();
    if (players == 4) {
      designs.add(new int[][] {{0, 1, 2, 3}});
    }
    if (players % 12 == 4) {
      GaloisField.of(players / 3).map(Designs::moore).ifPresent(designs::add);
    }
    if (players >= 16) {
      GaloisField.of(players / 4).map(Designs::transversal).ifPresent(designs::add);
    }
    StoredDesigns.design(players).ifPresent(designs::add);
    designs.sort(Comparator.comparingInt(design -> -design.length));
    return designs;
  }

  /**
   * E. H. Moore's resolvable design, in which every pair meets once: 3q + 1 players in q rounds,
   * for a prime power q = 4t + 1. The players are three copies of the finite field's elements, and
   * one extra player. Each round is the first round with one element added to every player but the
   * extra one.
   */
  private static int[][] moore(GaloisField field) {
    int q = field.order();
    int t = q / 4;
    int[][] rounds = new int[q][3 * q + 1];
    for (int shift = 0; shift < q; shift++) {
      int[] seats = rounds[shift];
      int seat = 0;
      for (int copy = 0; copy < 3; copy++) {
        for (int i = 0; i < t; i++) {
          for (int quarter = 0; quarter < 4; quarter++) {
            seats[seat++] =
                (copy + quarter % 2) % 3 * q + field.plus(field.power(i + quarter * t), shift);
          }
        }
      }
      for (int copy = 0; copy < 3; copy++) {
        seats[seat++] = copy * q + shift;
      }
      seats[seat] = 3 * q;
    }
    return rounds;
  }

  /**
   * A resolvable transversal design, from the field's orthogonal Latin squares: four groups of q
   * players in q rounds. A table takes one from each group, along a line whose slope is the round.
   * Where a group fills tables of its own, the groups then play among themselves, which gives 64
   * players 16 + 5 rounds.
   */
  private static int[][] transversal(GaloisField field) {
    int q = field.order();
    List<int[]> rounds = new ArrayList<>();
    for (int slope = 0; slope < q; slope++) {
      int[] seats = new int[4 * q];
      for (int seat = 0; seat < seats.length; seat++) {
        int group = seat % 4;
        int rise = slope == 0 || group == 0 ? 0 : field.power(slope + group);
        seats[seat] = group * q + field.plus(seat / 4, rise);
      }
      rounds.add(seats);
    }
    if (q % 4 == 0) {
      int[][] oneRound = {IntStream.range(0, q).toArray()};
      for (int[] within : of(q).stream().findFirst().orElse(oneRound)) {
        rounds.add(IntStream.range(0, 4 * q).map(s -> s / q * q + within[s % q]).toArray());
      }
    }
    return rounds.toArray(int[][]::new);
  }
}
