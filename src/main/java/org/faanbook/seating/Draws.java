package org.faanbook.seating;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Seats one round at a time. Every method returns a round even if it cannot avoid every fault;
 * {@link Review} lists those that remain.
 */
public final class Draws {
  private static final Weights RANDOM = new Weights(0, 10, 1, 0, 0);

  /**
   * The unit is one place of rank gap. A repeat costs more than any gaps that a swap within {@link
   * #SWISS_REACH} places can create.
   */
  private static final Weights SWISS = new Weights(400, 150, 50, 1, 0);

  private static final int SWISS_REACH = 32;
  private static final int STEPS_PER_PLAYER = 15_000;
  private static final int MAX_STEPS = 3_000_000;

  private Draws() {}

  /**
   * Draws the next round with the fewest repeats, ignoring ranks. If the players and seed stay the
   * same and {@code roundsLeft} counts down, the rounds are those of {@link Plans#noRepeats}.
   */
  public static Round noRepeats(Field field, long seed) {
    return noRepeats(field, seed, 0);
  }

  /**
   * Draws an alternative for the same round. Keep the seed, and count attempts from 0 in each
   * round. A new seed would give a different plan, whose later rounds could repeat meetings already
   * played.
   */
  public static Round noRepeats(Field field, long seed, int attempt) {
    Require.that(attempt >= 0, "Attempts count from 0");
    Room room = new Room(field);
    RemainingPlan plan = RemainingPlan.derived(field, room, seed);
    return room.round(new NextRound(field, room, plan, seed, attempt).draw()[0]);
  }

  /**
   * Seats players with others near them in rank whom they have not met, with the leader at table 1.
   */
  public static Round swiss(Field field, long seed) {
    Room room = new Room(field);
    Random random = SeededRandom.from(seed, field.history().size());
    int[] seats =
        new Search(room, SWISS, random, room.byRank, SWISS_REACH)
            .anneal(new int[][] {room.byRank}, steps(room), 120, 2)[0];
    int[] ordered =
        IntStream.range(0, room.size / 4)
            .boxed()
            .sorted(Comparator.comparing(table -> bestRank(room, seats, table)))
            .flatMapToInt(table -> IntStream.range(4 * table, 4 * table + 4))
            .map(seat -> seats[seat])
            .toArray();
    return room.round(Winds.fairest(room, ordered));
  }

  /**
   * Draws tables at random, ignoring who has met before. It still keeps team-mates apart and
   * balances winds.
   */
  public static Round random(Field field, long seed) {
    Room room = new Room(field);
    Random random = SeededRandom.from(seed, field.history().size());
    Search search = new Search(room, RANDOM, random);
    return room.round(search.descend(SeededRandom.rounds(room.size, 1, random), steps(room))[0]);
  }

  /**
   * Deals the players out to the tables back and forth by rank, so that the best meet last: of 16,
   * table 1 has ranks 1, 8, 9 and 16. The history affects only the winds.
   */
  public static Round knockOut(Field field) {
    Room room = new Room(field);
    int tables = room.size / 4;
    int[] seats = new int[room.size];
    for (int rank = 0; rank < room.size; rank++) {
      int row = rank / tables;
      int table = row % 2 == 0 ? rank % tables : tables - 1 - rank % tables;
      seats[4 * table + row] = room.byRank[rank];
    }
    return room.round(Winds.fairest(room, seats));
  }

  /**
   * Refits a round after withdrawals or arrivals. Everybody whose table is still in use keeps their
   * seat; the rest are placed for fewest repeats, then team clashes, then uneven winds.
   *
   * @param field the players to seat now; its history does not include {@code drawn}
   */
  public static Round mend(Round drawn, Field field) {
    Room room = new Room(field);
    return room.round(Mending.mend(drawn, room));
  }

  private static int bestRank(Room room, int[] seats, int table) {
    return IntStream.range(4 * table, 4 * table + 4)
        .map(s -> room.rank[seats[s]])
        .min()
        .orElseThrow();
  }

  private static int steps(Room room) {
    return Math.min(MAX_STEPS, STEPS_PER_PLAYER * room.size);
  }
}
