package org.faanbook.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.faanbook.testing.Visitor;

/**
 * The standings of a full hall: signed in against signed out, and a late round against the first.
 */
public final class StandingsSpeed {
  private static final int LAST_ROUND = 36;
  private static final int MILLIS_BETWEEN_HANDS = 500;

  private StandingsSpeed() {}

  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      Hall late = new Hall(rig, Hall.FULL);
      for (int round = 1; round < LAST_ROUND; round++) {
        late.nextRound();
      }
      Hall early = new Hall(rig, Hall.FULL);
      String organiser = organiserOf(rig, early);
      String lateOrganiser = organiserOf(rig, late);
      for (String pass : List.of("Warming up", "Measured")) {
        double out = rate(rig, early, "");
        double in = rate(rig, early, organiser);
        double last = rate(rig, late, lateOrganiser);
        Rig.say(
            "%s: signed out %,.0f a second, signed in %,.0f: %.2f. Round %d, signed in, %,.0f: %.2f times as slow",
            pass, out, in, in / out, LAST_ROUND, last, in / last);
      }
      Rig.say("Peak resident memory: %s", rig.peakMemory());
    }
  }

  /** Returns the cookies of a new organiser who has signed in. */
  private static String organiserOf(Rig rig, Hall hall) throws IOException {
    try (Wire wire = rig.administrator()) {
      String invitation =
          wire.post("clubs/" + hall.club + "/invitations", "{'role': 'organiser'}")
              .expect(201)
              .json()
              .get("url")
              .asText();
      Visitor visitor = new Visitor(rig.service().port());
      visitor
          .submit(
              Visitor.pathOf(invitation),
              "name",
              Visitor.uniqueName(),
              "password",
              Visitor.PASSWORD)
          .expect(303);
      return visitor.cookiesOnly().headers().get("Cookie");
    }
  }

  /** Two hands arrive each second meanwhile, so the page keeps changing. */
  private static double rate(Rig rig, Hall hall, String cookies) throws Exception {
    List<Load.Client> clients = new ArrayList<>();
    while (clients.size() < Load.CLIENTS) {
      Wire wire = rig.anyone("Accept-Encoding: gzip", "Cookie: " + cookies);
      clients.add(() -> wire.drain(hall.page));
    }
    clients.add(
        () -> {
          hall.logHand();
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_HANDS));
        });
    return Load.run(clients, Load.SPELL).perSecond();
  }
}
