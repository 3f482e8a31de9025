package org.faanbook.bench;

import java.io.IOException;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Stalled;

/** One club's hands and pages while others stall, against the same with nothing in the way. */
public final class Stalls {
  private static final int BODIES = 2_000;
  private static final int WRITERS = 25;
  private static final int DOWNLOADS = 50;
  private static final int HANDS_IN_ARCHIVE = 10_000;
  private static final Duration SPELL = Duration.ofSeconds(3);

  private final Rig rig;
  private final Table table;
  private final Wire reader;

  private Stalls(Rig rig) throws IOException {
    this.rig = rig;
    table = Table.inNewClub(rig, 1);
    reader = rig.administrator();
  }

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      new Stalls(rig).run();
      Rig.say("Peak resident memory: %s", rig.peakMemory());
    }
  }

  private void run() throws Exception {
    String club = Table.inNewClub(rig, 2).club;
    LongLog.write(rig, club, Table.players(reader, club, 16), HANDS_IN_ARCHIVE);
    reader.post("admin/rebuild?club=" + club, "").expect(200);
    Load.run(List.<Load.Client>of(this::logAndRead), Load.SPELL.multipliedBy(3));
    int port = rig.service().port();
    compare(
        BODIES + " stalled bodies",
        () -> Stalled.posting(port, "/api/v1/clubs/" + club + "/players", BODIES));
    compare(WRITERS + " writers of a locked club", () -> lock(club));
    compare(
        DOWNLOADS + " unread archives",
        () -> Stalled.downloading(port, "/api/v1/clubs/" + club + "/archive", DOWNLOADS));
  }

  private void compare(String trouble, Callable<AutoCloseable> begin) throws Exception {
    Load before = Load.run(List.<Load.Client>of(this::logAndRead), SPELL);
    AutoCloseable stall = begin.call();
    Load during = Load.run(List.<Load.Client>of(this::logAndRead), SPELL);
    stall.close();
    Rig.say(
        "%-28s median %.1f ms against %.1f ms: %.2f; slowest %.0f ms",
        trouble,
        during.millisAt(50),
        before.millisAt(50),
        during.millisAt(50) / before.millisAt(50),
        during.millisAt(100));
  }

  private void logAndRead() throws IOException {
    table.request();
    reader.drain("/games/" + table.game());
    reader.drain("/q/health/ready");
  }

  private AutoCloseable lock(String club) throws Exception {
    Connection holder = rig.service().database();
    holder.setAutoCommit(false);
    Sql.run(holder, "select 1 from log_head where club_id = '" + club + "' for update");
    List<Callable<Wire.Answer>> writers = new ArrayList<>();
    while (writers.size() < WRITERS) {
      Wire wire = rig.administrator();
      String player = "{'name': 'Waiting " + writers.size() + "'}";
      writers.add(() -> wire.post("clubs/" + club + "/players", player).expect(201));
    }
    FutureTask<List<Wire.Answer>> waiting = new FutureTask<>(() -> Load.inThreads(writers));
    new Thread(waiting).start();
    return () -> {
      holder.close();
      waiting.get();
    };
  }
}
