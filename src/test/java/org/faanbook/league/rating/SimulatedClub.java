package org.faanbook.league.rating;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A made-up club whose players' true skill is known: 40 players, 40 weekly nights, and 16 hands a
 * game.
 */
public record SimulatedClub(double[] skill, List<Game> games) {
  public static final int PLAYERS = 40;

  private static final int NIGHTS = 40;
  private static final int HANDS = 16;

  /**
   * What the discarder pays at 3 to 10 faan under HKMA's rules. On a self-draw, each of the three
   * pays half.
   */
  private static final int[] PRICE = {32, 64, 96, 128, 192, 256, 384, 512};

  /** What skill does. */
  public enum Skill {
    /** The chance to win goes as e^skill, and the chance to deal in as e^-skill. */
    WINS_MORE_OFTEN,
    /** All win equally often, but the odds of each further faan go as e^(2 skill). */
    WINS_BIGGER,
    NONE
  }

  /** One table on one night. */
  public record Game(int night, List<Integer> players, List<List<Evidence.Seat>> hands) {
    public double total(int seat) {
      return hands.stream().mapToDouble(hand -> hand.get(seat).points()).sum();
    }
  }

  public static SimulatedClub of(Skill kind, long seed) {
    Random random = new Random(seed);
    double[] skill =
        random
            .doubles(PLAYERS)
            .map(unused -> kind == Skill.NONE ? 0 : 0.2 * random.nextGaussian())
            .toArray();
    double[] keenness = random.doubles(PLAYERS, 0.15, 0.95).toArray();
    List<Game> games = new ArrayList<>();
    for (int night = 0; night < NIGHTS; night++) {
      List<Integer> present =
          new ArrayList<>(
              IntStream.range(0, PLAYERS)
                  .filter(player -> random.nextDouble() < keenness[player])
                  .boxed()
                  .toList());
      Collections.shuffle(present, random);
      // The strong mostly sit together.
      double[] standing =
          DoubleStream.of(skill).map(each -> each + 0.15 * random.nextGaussian()).toArray();
      List<Integer> seated =
          present.stream()
              .limit(present.size() / 4 * 4)
              .sorted(Comparator.comparing(player -> standing[player]))
              .toList();
      for (int first = 0; first < seated.size(); first += 4) {
        List<Integer> table = seated.subList(first, first + 4);
        games.add(
            new Game(
                night,
                table,
                Stream.generate(() -> hand(kind, table, skill, random)).limit(HANDS).toList()));
      }
    }
    return new SimulatedClub(skill, games);
  }

  public static UUID id(int player) {
    return new UUID(0, player);
  }

  /** The ratings, from every hand or else from each game's totals alone. */
  public List<Rating> ratings(boolean onPaper) {
    return Rating.fit(
        games.stream()
            .map(
                game -> {
                  Evidence evidence = new Evidence();
                  if (onPaper) {
                    evidence.addTotals(
                        IntStream.range(0, 4)
                            .mapToObj(
                                seat ->
                                    new Evidence.Seat(
                                        id(game.players().get(seat)),
                                        game.total(seat),
                                        false,
                                        false))
                            .toList(),
                        HANDS);
                  } else {
                    game.hands().forEach(evidence::addHand);
                  }
                  return new Occasion(
                      LocalDate.of(2026, 1, 2).plusWeeks(game.night()), 0, evidence);
                })
            .toList(),
        player -> true);
  }

  public double correlationOf(List<Rating> ratings) {
    double[] values = new double[PLAYERS];
    Arrays.fill(values, Rating.AVERAGE);
    ratings.forEach(
        rating -> values[(int) rating.player().getLeastSignificantBits()] = rating.exact());
    return correlationOf(values);
  }

  /** Spearman's rank correlation with true skill. */
  public double correlationOf(double[] values) {
    double squares =
        IntStream.range(0, PLAYERS)
            .mapToDouble(player -> Math.pow(rank(values, player) - rank(skill, player), 2))
            .sum();
    return 1 - 6 * squares / (PLAYERS * (PLAYERS * PLAYERS - 1.0));
  }

  private static double rank(double[] values, int player) {
    return DoubleStream.of(values)
        .map(other -> other < values[player] ? 1 : other == values[player] ? 0.5 : 0)
        .sum();
  }

  private static List<Evidence.Seat> hand(
      Skill kind, List<Integer> table, double[] skill, Random random) {
    double often = kind == Skill.WINS_MORE_OFTEN ? 1 : 0;
    int winner =
        random.nextDouble() < 0.1
            ? -1
            : pick(seat -> Math.exp(often * skill[table.get(seat)]), random);
    int discarder =
        winner < 0 || random.nextDouble() < 0.3
            ? -1
            : pick(seat -> seat == winner ? 0 : Math.exp(-often * skill[table.get(seat)]), random);
    double odds =
        winner >= 0 && kind == Skill.WINS_BIGGER ? Math.exp(2 * skill[table.get(winner)]) : 1;
    int extraFaan = 0;
    while (extraFaan < PRICE.length - 1 && random.nextDouble() < odds / (1 + odds)) {
      extraFaan++;
    }
    return payments(table, winner, discarder, winner < 0 ? 0 : PRICE[extraFaan]);
  }

  private static List<Evidence.Seat> payments(
      List<Integer> table, int winner, int discarder, double price) {
    return IntStream.range(0, 4)
        .mapToObj(
            seat -> {
              double points =
                  discarder < 0
                      ? (seat == winner ? 1.5 : -0.5) * price
                      : seat == winner ? price : seat == discarder ? -price : 0;
              return new Evidence.Seat(
                  id(table.get(seat)), points, seat == winner, seat == discarder);
            })
        .toList();
  }

  private static int pick(IntToDoubleFunction weightOfSeat, Random random) {
    double left = random.nextDouble() * IntStream.range(0, 4).mapToDouble(weightOfSeat).sum();
    int seat = -1;
    while (left >= 0 && seat < 3) {
      left -= weightOfSeat.applyAsDouble(++seat);
    }
    return seat;
  }
}
