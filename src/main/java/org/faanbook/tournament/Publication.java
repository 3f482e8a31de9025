package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.faanbook.club.Event;
import org.faanbook.competition.Sitting;
import org.faanbook.game.GameEvent;
import org.faanbook.text.Fault;

/**
 * Turns a draw into the events that publish it and start its games. A table that is reseated keeps
 * its game, so that its printed QR code still works.
 */
public final class Publication {
  private Publication() {}

  public static List<Event> of(
      Draw draw, Proceedings now, Supplier<UUID> newId, Function<UUID, String> nameOf) {
    Tournament tournament = now.tournament();
    now.before(draw.round()).requireAllPlayed();
    List<UUID> absent = DrawReview.of(draw, now).absent();
    if (!absent.isEmpty()) {
      throw Fault.OUT_OF_TURN.because("draw.absent", absent.stream().map(nameOf).toList());
    }
    Map<Integer, TableResult> earlier = new TreeMap<>();
    now.tablesIn(draw.round()).forEach(table -> earlier.put(table.number(), table));
    List<Event> events = new ArrayList<>();
    events.add(new TournamentEvent.RoundPublished(tournament.id(), draw));
    for (DrawnTable table : draw.tables()) {
      TableResult was = earlier.remove(table.number());
      if (was == null) {
        events.add(
            new GameEvent.Started(
                newId.get(), tournament.id(), table.seats(), draw.round(), table.number()));
      } else if (!was.chairs().equals(table.seats())) {
        requireWaiting(was);
        events.add(
            new GameEvent.Reseated(
                was.game(),
                table.seats(),
                was.sittings().stream()
                    .map(Sitting::player)
                    .filter(player -> !table.seats().contains(player))
                    .toList()));
      }
    }
    for (TableResult unused : earlier.values()) {
      requireWaiting(unused);
      events.add(new GameEvent.Cancelled(unused.game()));
    }
    return events;
  }

  private static void requireWaiting(TableResult table) {
    if (!table.waiting()) {
      throw Fault.OUT_OF_TURN.because("draw.table-started", table.number());
    }
  }
}
