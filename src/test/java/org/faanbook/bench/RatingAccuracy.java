package org.faanbook.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.faanbook.league.rating.Rating;
import org.faanbook.league.rating.SimulatedClub;

/** Holds the rating against points a game, Elo and npm's openskill, on simulated clubs. */
public final class RatingAccuracy {
  private static final int CLUBS = 200;
  private static final double ELO_STEP = 8;
  private static final ObjectMapper JSON = new ObjectMapper();

  private RatingAccuracy() {}

  public static void main(String... arguments) throws IOException, InterruptedException {
    Path peer = Files.createDirectories(Path.of("target/openskill"));
    run(
        peer,
        "npm",
        "install",
        "--prefix",
        ".",
        "--no-audit",
        "--no-fund",
        "--silent",
        "openskill@5.0.1");
    Files.copy(
        Path.of("src/test/resources/bench/openskill.js"),
        peer.resolve("rate.mjs"),
        StandardCopyOption.REPLACE_EXISTING);
    System.out.printf("Mean rank correlation with true skill, over %d clubs%n", CLUBS);
    for (SimulatedClub.Skill kind :
        List.of(SimulatedClub.Skill.WINS_MORE_OFTEN, SimulatedClub.Skill.WINS_BIGGER)) {
      List<SimulatedClub> clubs = clubs(kind);
      double[][] openskill = openskill(clubs, peer);
      System.out.printf(
          "%s: points a game %.2f, Elo %.2f, openskill %.2f, Faanbook %.2f, Faanbook from totals alone %.2f%n",
          kind,
          mean(index -> clubs.get(index).correlationOf(pointsPerGame(clubs.get(index)))),
          mean(index -> clubs.get(index).correlationOf(elo(clubs.get(index)))),
          mean(index -> clubs.get(index).correlationOf(openskill[index])),
          mean(index -> clubs.get(index).correlationOf(clubs.get(index).ratings(false))),
          mean(index -> clubs.get(index).correlationOf(clubs.get(index).ratings(true))));
    }
    List<SimulatedClub> equal = clubs(SimulatedClub.Skill.NONE);
    System.out.printf(
        "All equal: %.1f%% of the intervals hold 1500%n",
        100 * mean(index -> share(equal.get(index), player -> 0)));
    // Strength is winning less 0.45 times dealing in, and a rating is 400 times strength.
    List<SimulatedClub> unequal = clubs(SimulatedClub.Skill.WINS_MORE_OFTEN);
    System.out.printf(
        "WINS_MORE_OFTEN: %.1f%% of the intervals hold the true rating%n",
        100
            * mean(
                index -> {
                  double[] skill = unequal.get(index).skill();
                  double average = DoubleStream.of(skill).average().orElseThrow();
                  return share(
                      unequal.get(index), player -> 400 * 1.45 * (skill[player] - average));
                }));
  }

  private static double share(SimulatedClub club, IntToDoubleFunction trulyAboveAverage) {
    return club.ratings(false).stream()
        .mapToInt(
            rating -> {
              double truth =
                  Rating.AVERAGE
                      + trulyAboveAverage.applyAsDouble(
                          (int) rating.player().getLeastSignificantBits());
              return rating.low() <= truth && truth <= rating.high() ? 1 : 0;
            })
        .average()
        .orElseThrow();
  }

  private static List<SimulatedClub> clubs(SimulatedClub.Skill kind) {
    return new Random(1).longs(CLUBS).mapToObj(seed -> SimulatedClub.of(kind, seed)).toList();
  }

  private static double mean(IntToDoubleFunction ofClub) {
    return IntStream.range(0, CLUBS).mapToDouble(ofClub).average().orElseThrow();
  }

  private static double[] pointsPerGame(SimulatedClub club) {
    double[] points = new double[SimulatedClub.PLAYERS];
    int[] games = new int[SimulatedClub.PLAYERS];
    for (SimulatedClub.Game game : club.games()) {
      for (int seat = 0; seat < 4; seat++) {
        points[game.players().get(seat)] += game.total(seat);
        games[game.players().get(seat)]++;
      }
    }
    Arrays.setAll(points, player -> points[player] / Math.max(1, games[player]));
    return points;
  }

  /** Each game counts as six duels, decided by the totals. */
  private static double[] elo(SimulatedClub club) {
    double[] ratings = new double[SimulatedClub.PLAYERS];
    for (SimulatedClub.Game game : club.games()) {
      double[] before = ratings.clone();
      for (int seat = 0; seat < 4; seat++) {
        for (int other = 0; other < 4; other++) {
          double expected =
              1
                  / (1
                      + Math.pow(
                          10,
                          (before[game.players().get(other)] - before[game.players().get(seat)])
                              / 400));
          ratings[game.players().get(seat)] +=
              ELO_STEP * ((1 + Math.signum(game.total(seat) - game.total(other))) / 2 - expected);
        }
      }
    }
    return ratings;
  }

  private static double[][] openskill(List<SimulatedClub> clubs, Path peer)
      throws IOException, InterruptedException {
    record Result(List<Integer> players, double[] totals) {}
    JSON.writeValue(
        peer.resolve("clubs.json").toFile(),
        clubs.stream()
            .map(
                club ->
                    club.games().stream()
                        .map(
                            game ->
                                new Result(
                                    game.players(),
                                    IntStream.range(0, 4).mapToDouble(game::total).toArray()))
                        .toList())
            .toList());
    run(peer, "node", "rate.mjs", Integer.toString(SimulatedClub.PLAYERS));
    return JSON.readValue(peer.resolve("ratings.json").toFile(), double[][].class);
  }

  private static void run(Path folder, String... command) throws IOException, InterruptedException {
    if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
      throw new IOException(command[0] + " failed");
    }
  }
}
