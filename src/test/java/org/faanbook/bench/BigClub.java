package org.faanbook.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Everyday work in a club of 1,000,000 hands against one of 10,000, and the upkeep of both. */
public final class BigClub {
  private static final int SMALL = 10_000;
  private static final int LARGE = Integer.getInteger("hands", 1_000_000);
  private static final int PLAYERS = 24;
  private static final int ROUNDS = 320;

  private BigClub() {}

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      Table small = grow(rig, SMALL);
      // Once unmeasured, for the JIT compiler.
      upkeep(rig, small.club, SMALL, SMALL);
      Rig.say("Again, warm:");
      upkeep(rig, small.club, SMALL, SMALL);
      Table large = grow(rig, LARGE);
      double rebuilt = upkeep(rig, large.club, LARGE, SMALL + LARGE);
      Rig.say("Peak resident memory: %s", rig.peakMemory());

      rig.sql("vacuum analyze", "checkpoint");
      List<Table> tables = WriteSpeed.warmTables(rig);
      double many = Load.run(tables, Load.SPELL).perSecond();
      double one = Load.run(tables.subList(0, 1), Load.SPELL).perSecond();
      Rig.say(
          "Live: %,.0f hands a second in one club, %,.0f in sixteen. Rebuilding is %.1f and %.1f times that",
          one, many, rebuilt / one, rebuilt / many);
      compare(rig, small, large);
    }
  }

  private static Table grow(Rig rig, int hands) throws Exception {
    Wire wire = rig.administrator();
    String club = wire.create("clubs", "{'name': 'Sham Shui Po', 'currency': 'HKD'}");
    List<String> players = Table.players(wire, club, PLAYERS);
    // The night is opened first, because the club takes no writes between its new log and a
    // rebuild.
    Table table = new Table(wire, club, players.subList(0, 4), 1);
    LongLog.write(rig, club, players, hands);
    rig.sql("vacuum analyze event", "checkpoint");
    return table;
  }

  /** Rebuild and verify take every club. Returns the hands rebuilt in a second. */
  private static double upkeep(Rig rig, String club, int inClub, int inAll) throws IOException {
    try (Wire wire = rig.administrator()) {
      double rebuilt = report("rebuild", inAll, () -> wire.post("admin/rebuild", "").expect(200));
      report(
          "verify", inAll, () -> requireSound(wire.get("/api/v1/admin/verify").expect(200).json()));
      report("archive", inClub, () -> wire.drain("/api/v1/clubs/" + club + "/archive"));
      return rebuilt;
    }
  }

  static void requireSound(JsonNode verdict) {
    if (!verdict.get("ok").asBoolean() || !verdict.get("repriced").isEmpty()) {
      throw new IllegalStateException(verdict.toString());
    }
  }

  private static double report(String work, int hands, Load.Client client) throws IOException {
    double seconds = Load.time(client) / 1e9;
    Rig.say("%-8s %,9d hands in %6.1f s: %,.0f a second", work, hands, seconds, hands / seconds);
    return hands / seconds;
  }

  /**
   * By turns in the two clubs, with a new hand before each view, so that no page is a kept copy.
   */
  private static void compare(Rig rig, Table small, Table large) throws IOException {
    try (Wire wire = rig.administrator()) {
      List<Map<String, Load.Client>> clubs = List.of(everyday(wire, small), everyday(wire, large));
      Map<Load.Client, LongStream.Builder> times = new HashMap<>();
      for (int round = 0; round < 2 * ROUNDS; round++) {
        for (Load.Client work : clubs.get(round % 2).values()) {
          times.computeIfAbsent(work, each -> LongStream.builder()).add(Load.time(work));
        }
      }
      for (String work : clubs.get(0).keySet()) {
        double before =
            Load.millisAt(50, times.get(clubs.get(0).get(work)).build().skip(ROUNDS / 2));
        double after =
            Load.millisAt(50, times.get(clubs.get(1).get(work)).build().skip(ROUNDS / 2));
        Rig.say(
            "%-14s %6.1f ms at %,d hands, %6.1f ms at %,d: %.2f",
            work, before, SMALL, after, LARGE, after / before);
      }
    }
  }

  private static Map<String, Load.Client> everyday(Wire wire, Table table) {
    Map<String, Load.Client> work = new LinkedHashMap<>();
    work.put("record a hand", table);
    work.put("standings", () -> wire.drain("/clubs/" + table.club));
    work.put("balances", () -> wire.drain("/api/v1/clubs/" + table.club + "/balances"));
    work.put("books page", () -> wire.drain("/clubs/" + table.club + "/books"));
    work.put("player's page", () -> wire.drain("/players/" + table.seats.get(0)));
    return work;
  }
}
