package org.faanbook.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Hands over HTTP, against pgbench running the same statements; then memory and a restart. */
public final class WriteSpeed {
  /**
   * With one client, which leaves the JIT compiler a core. Under full load it gets a tenth of one.
   */
  private static final Duration WARM_UP = Duration.ofSeconds(Integer.getInteger("warm", 90));

  private WriteSpeed() {}

  /** The argument, if there is one, is a built checkout of an earlier release to compare with. */
  public static void main(String[] arguments) throws Exception {
    double now;
    try (Rig rig = new Rig()) {
      List<Table> tables = warmTables(rig);
      now = measure("Faanbook", tables);
      Rig.say("Peak resident memory: %s", rig.peakMemory());

      Pgbench pgbench = new Pgbench(rig, tables);
      double peer = pgbench.run();
      Rig.say("pgbench:  %,.0f a second, of %d statements each", peer, pgbench.statements());
      Rig.say("Ratio: %.0f%%", 100 * now / peer);
      Rig.say(
          "Restart until ready: %.1f s, %.1f s, %.1f s",
          rig.restart(), rig.restart(), rig.restart());
    }
    for (String earlier : arguments) {
      try (Rig rig = Rig.of(earlier)) {
        Rig.say("Ratio: %.2f", now / measure("The earlier release", warmTables(rig)));
      }
    }
  }

  private static double measure(String name, List<Table> tables) throws Exception {
    Load load = Load.run(tables, Load.SPELL);
    Rig.say(
        "%s: %,.0f hands a second; median %.1f ms, p99 %.1f ms",
        name, load.perSecond(), load.millisAt(50), load.millisAt(99));
    return load.perSecond();
  }

  static List<Table> warmTables(Rig rig) throws Exception {
    List<Table> tables = new ArrayList<>();
    while (tables.size() < Load.CLIENTS) {
      tables.add(Table.inNewClub(rig, tables.size()));
    }
    Load.run(tables.subList(0, 1), WARM_UP);
    Load.run(tables, Load.SPELL);
    return tables;
  }
}
