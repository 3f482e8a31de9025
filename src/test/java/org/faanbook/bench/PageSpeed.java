package org.faanbook.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An unchanged standings page, against a static file of the same bytes from the same server. */
public final class PageSpeed {
  private static final int PLAYERS = 128;

  /** The server looks for a static file in its working folder before it looks in the package. */
  private static final String FILE = "/tiles.svg";

  private PageSpeed() {}

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig();
        Wire wire = rig.anyone()) {
      String page = Hall.inSecondRound(rig, PLAYERS).page;
      byte[] html = wire.get(page).expect(200).body();
      Path folder = Files.createDirectories(rig.home.resolve("META-INF/resources"));
      Files.write(folder.resolve(FILE.substring(1)), html);
      if (!Arrays.equals(wire.get(FILE).body(), html)) {
        throw new IllegalStateException("The static file is not the page");
      }
      Rig.say("The page has %,d bytes", html.length);
      for (String encoding : List.of("identity", "gzip")) {
        rate(rig, page, encoding);
        rate(rig, FILE, encoding);
        double ofPage = rate(rig, page, encoding);
        double ofFile = rate(rig, FILE, encoding);
        Rig.say(
            "%-8s page %,.0f a second, file %,.0f: %.0f%%",
            encoding, ofPage, ofFile, 100 * ofPage / ofFile);
      }
    }
  }

  private static double rate(Rig rig, String path, String encoding) throws Exception {
    List<Load.Client> clients = new ArrayList<>();
    while (clients.size() < Load.CLIENTS) {
      Wire wire = rig.anyone("Accept-Encoding: " + encoding, "Accept-Language: en-GB,en;q=0.9");
      clients.add(() -> wire.drain(path));
    }
    return Load.run(clients, Load.SPELL).perSecond();
  }
}
