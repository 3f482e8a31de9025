package org.faanbook.bench;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;

/** One season's table in a large club against a small one, and fitting ratings against reading. */
public final class LeagueTimes {
  private static final int SMALL = 2_560;
  private static final int RATED = 100_000;
  private static final int LARGE = Integer.getInteger("hands", 1_000_000);
  private static final int PLAYERS = 24;
  private static final int VIEWS = 200;
  private static final int FITS = 7;

  /** The first ten days of a long log hold 40 nights, which is all that the small club has. */
  private static final String SEASON =
      "{'name': 'First', 'from': '2010-01-01', 'to': '2010-01-10', 'rankBy': 'table-points', 'best': 10}";

  private record Grown(Table table, String season) {}

  private LeagueTimes() {}

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      Grown small = grow(rig, SMALL);
      Grown rated = grow(rig, RATED);
      compareFitting(rig, rated.table());
      compareTables(rig, small, LARGE == RATED ? rated : grow(rig, LARGE));
      Rig.say("Peak resident memory: %s", rig.peakMemory());
    }
  }

  private static Grown grow(Rig rig, int hands) throws Exception {
    Wire wire = rig.administrator();
    String club = wire.create("clubs", "{'name': 'Sham Shui Po', 'currency': 'HKD'}");
    List<String> players = Table.players(wire, club, PLAYERS);
    LongLog.write(rig, club, players, hands);
    wire.post("admin/rebuild?club=" + club, "").expect(200);
    rig.sql("vacuum analyze");
    return new Grown(
        new Table(wire, club, players.subList(0, 4), 1),
        wire.create("clubs/" + club + "/seasons", SEASON));
  }

  /** A new hand comes before each view, so that no page is a kept copy. */
  private static void compareTables(Rig rig, Grown small, Grown large) throws IOException {
    try (Wire wire = rig.administrator()) {
      List<Grown> clubs = List.of(small, large);
      List<LongStream.Builder> times = List.of(LongStream.builder(), LongStream.builder());
      for (int view = 0; view < 2 * VIEWS; view++) {
        Grown club = clubs.get(view % 2);
        Load.time(club.table());
        times.get(view % 2).add(Load.time(() -> wire.drain("/seasons/" + club.season())));
      }
      double before = Load.millisAt(50, times.get(0).build().skip(VIEWS / 2));
      double after = Load.millisAt(50, times.get(1).build().skip(VIEWS / 2));
      Rig.say(
          "League table: %.1f ms at %,d hands, %.1f ms at %,d: %.2f",
          before, SMALL, after, LARGE, after / before);
    }
  }

  /**
   * After a merge, every hand is read again and then fitted. After one new hand, only its night is
   * read, so that time is an upper bound for the fit.
   */
  private static void compareFitting(Rig rig, Table table) throws IOException {
    try (Wire wire = rig.administrator()) {
      Load.Client ratings = () -> wire.drain("/api/v1/clubs/" + table.club + "/ratings");
      LongStream.Builder whole = LongStream.builder();
      LongStream.Builder fitted = LongStream.builder();
      for (int fit = 0; fit < FITS; fit++) {
        String guest =
            wire.create("clubs/" + table.club + "/players", "{'name': 'Guest %d'}".formatted(fit));
        wire.post("players/" + guest + "/merge", "{'into': '%s'}".formatted(table.seats.get(0)))
            .expect(200);
        whole.add(Load.time(ratings));
        Load.time(table);
        fitted.add(Load.time(ratings));
      }
      double fitting = Load.millisAt(50, fitted.build());
      double reading = Load.millisAt(50, whole.build()) - fitting;
      Rig.say(
          "Ratings of %,d hands: reading %.0f ms, fitting %.0f ms: %.2f",
          RATED, reading, fitting, fitting / reading);
    }
  }
}
