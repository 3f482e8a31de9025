package org.faanbook.bench;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.faanbook.imports.file.Cells;

/**
 * Records sheets near the limits, each against its own preview and against a tenth of its rows: the
 * widest, the longest, and the widest again as a single night. The arguments choose among them.
 */
public final class ImportTimes {
  private static final List<String> SHEETS = List.of("wide", "long", "night");
  private static final int DATES = 2_350;
  private static final String SMALL_SHEET = "Date,Mei,Wing,Sam,Peter\n2026-03-13,32,-32,0,0";

  /** Seconds for each step. "Again" previews the recorded sheet with one more row. */
  private record Times(
      double preview, double record, double again, double verify, double rebuild, double undo) {}

  private ImportTimes() {}

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      // Once unmeasured, for the JIT compiler.
      measure(rig, sheet(254, DATES / 10, 1));
      List<String> chosen = arguments.length == 0 ? SHEETS : List.of(arguments);
      if (chosen.contains("wide")) {
        compare(rig, "254 players, a row for each date", rows -> sheet(254, rows, 1));
      }
      if (chosen.contains("long")) {
        compare(rig, "4 players, 40 hands on each date", dates -> sheet(4, dates, 40));
      }
      if (chosen.contains("night")) {
        compare(rig, "254 players, every row on one date", rows -> sheet(254, 1, rows));
      }
      Rig.say("Peak resident memory: %s", rig.peakMemory());
    }
  }

  private static void compare(Rig rig, String title, IntFunction<String> sheet) throws Exception {
    Rig.say("%s. %,d of them, then %,d:", title, DATES / 10, DATES);
    Times tenth = measure(rig, sheet.apply(DATES / 10));
    Times whole = measure(rig, sheet.apply(DATES));
    report("preview", tenth.preview(), whole.preview());
    report("record", tenth.record(), whole.record());
    report("again", tenth.again(), whole.again());
    report("verify", tenth.verify(), whole.verify());
    report("rebuild", tenth.rebuild(), whole.rebuild());
    report("undo", tenth.undo(), whole.undo());
    Rig.say("Recording takes %.1f times its preview", whole.record() / whole.preview());
  }

  private static void report(String step, double tenth, double whole) {
    Rig.say("%-8s %6.2f s %6.2f s: %.1f times", step, tenth, whole, whole / tenth);
  }

  private static Times measure(Rig rig, String sheet) throws Exception {
    try (Wire wire = rig.administrator()) {
      String club = wire.create("clubs", "{'name': 'Sham Shui Po', 'currency': 'HKD'}");
      String path = "clubs/" + club + "/imports/scores?stake=0.25";
      double preview = seconds(() -> wire.post(path + "&preview=true", sheet).expect(200));
      FutureTask<Void> meanwhile = new FutureTask<>(() -> importElsewhere(rig, club));
      new Thread(meanwhile).start();
      double record = seconds(() -> wire.post(path, sheet).expect(201));
      meanwhile.get();
      String grown = sheet + sheet.substring(sheet.lastIndexOf('\n'));
      double again = seconds(() -> wire.post(path + "&preview=true", grown).expect(200));
      double verify =
          seconds(() -> BigClub.requireSound(wire.get("/api/v1/admin/verify?club=" + club).json()));
      double rebuild = seconds(() -> wire.post("admin/rebuild?club=" + club, "").expect(200));
      String id =
          wire.get("/api/v1/clubs/" + club + "/imports").json().at("/imports/0/id").asText();
      double undo = seconds(() -> wire.post("imports/" + id + "/undo", "").expect(200));
      return new Times(preview, record, again, verify, rebuild, undo);
    }
  }

  /** Waits until the busy club's import is under way, and then imports into another club. */
  private static Void importElsewhere(Rig rig, String busy) throws Exception {
    try (Wire wire = rig.administrator()) {
      String other = wire.create("clubs", "{'name': 'Mong Kok'}");
      String club = "/api/v1/clubs/" + busy;
      while (wire.get(club + "/import-progress").json().get("done").asInt() == 0) {
        if (!wire.get(club + "/imports").json().get("imports").isEmpty()) {
          return null;
        }
        Thread.sleep(200);
      }
      double waited =
          seconds(() -> wire.post("clubs/" + other + "/imports/scores", SMALL_SHEET).expect(201));
      Rig.say("  (another club's import meanwhile: %.2f s)", waited);
      return null;
    }
  }

  private static double seconds(Load.Client work) throws IOException {
    return Load.time(work) / 1e9;
  }

  /** Each row balances, and has faan if it is one table's hand. */
  private static String sheet(int players, int dates, int rowsPerDate) {
    Random random = new Random(1);
    boolean hands = players == 4;
    StringBuilder sheet = new StringBuilder(hands ? "Date,Faan" : "Date");
    IntStream.range(0, players)
        .forEach(
            each -> sheet.append(",Chan ").append(Cells.letter(each).toLowerCase(Locale.ROOT)));
    for (int row = 0; row < dates * rowsPerDate; row++) {
      sheet.append('\n').append(LocalDate.of(2015, 1, 1).plusDays(row / rowsPerDate));
      List<Integer> amounts = new ArrayList<>();
      while (amounts.size() < players) {
        int amount = hands ? (amounts.isEmpty() ? 32 : 0) : 1 + random.nextInt(9);
        Collections.addAll(amounts, amount, -amount);
      }
      Collections.shuffle(amounts, random);
      sheet.append(hands ? ",3" : "");
      amounts.forEach(amount -> sheet.append(',').append(amount));
    }
    return sheet.toString();
  }
}
