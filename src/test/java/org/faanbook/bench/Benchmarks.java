package org.faanbook.bench;

import java.util.List;
import java.util.stream.Stream;

/** Runs every benchmark, or the one that the first argument names with the other arguments. */
public final class Benchmarks {
  private static final List<Named> ALL =
      List.of(
          new Named("scoring", ScoringSpeed::main),
          new Named("writes", WriteSpeed::main),
          new Named("page", PageSpeed::main),
          new Named("viewers", Viewers::main),
          new Named("standings", StandingsSpeed::main),
          new Named("stalls", Stalls::main),
          new Named("club", BigClub::main),
          new Named("import", ImportTimes::main),
          new Named("league", LeagueTimes::main),
          new Named("rating", RatingAccuracy::main),
          new Named("seating", SeatingTimes::main),
          new Named("swiss", SwissSimulation::main),
          new Named("settling", SettlementSizes::main));

  private interface Program {
    void run(String[] arguments) throws Exception;
  }

  private record Named(String name, Program program) {}

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    List<Named> chosen =
        ALL.stream()
            .filter(each -> arguments.length == 0 || each.name.equals(arguments[0]))
            .toList();
    if (chosen.isEmpty()) {
      System.err.println("The benchmarks are " + ALL.stream().map(Named::name).toList());
      System.exit(2);
    }
    for (Named benchmark : chosen) {
      System.out.println("\n== " + benchmark.name);
      benchmark.program.run(Stream.of(arguments).skip(1).toArray(String[]::new));
    }
  }
}
