package org.faanbook.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A round's countdown. It stores when it was started instead of ticking, so it stays right when the
 * server restarts.
 *
 * @param room the timer that all tables share
 * @param tables the timers of the tables whose time differs from the room's
 */
public record Clock(Timer room, List<TableTimer> tables) {
  /** What a director can do to the room's clock, or to one table's. */
  public enum ClockAction implements Coded {
    START,
    PAUSE,
    EXTEND,
    /** The room goes back to a whole round, stopped; a table goes back to the room's time. */
    RESET,
    /** Takes time off, such as extra time that was given by mistake. */
    SHORTEN
  }

  /**
   * A countdown.
   *
   * @param millis the time that was left when it was last started or paused
   * @param since when it was started; null while it is stopped
   */
  public record Timer(long millis, @Nullable Instant since) {
    public Duration left(Instant now) {
      return Duration.ofMillis(
          since == null ? millis : Math.max(0, millis - Duration.between(since, now).toMillis()));
    }

    public @Nullable Instant endsAt() {
      return since == null ? null : since.plusMillis(millis);
    }

    private Timer after(ClockAction action, Duration extra, Instant now) {
      long left = left(now).toMillis();
      return switch (action) {
        case START -> since == null ? new Timer(left, now) : this;
        case PAUSE -> new Timer(left, null);
        case EXTEND -> new Timer(left + extra.toMillis(), since == null ? null : now);
        case SHORTEN -> new Timer(Math.max(0, left - extra.toMillis()), since == null ? null : now);
        case RESET -> new Timer(extra.toMillis(), null);
      };
    }
  }

  /**
   * One table's own timer. If {@code held}, the table was paused separately, and starting the
   * room's clock does not start it.
   */
  public record TableTimer(int table, Timer timer, boolean held) {}

  public static Clock of(int minutes) {
    return new Clock(new Timer(Duration.ofMinutes(minutes).toMillis(), null), List.of());
  }

  public Timer at(int table) {
    return own(table).map(TableTimer::timer).orElse(room);
  }

  /**
   * Applies an action to the whole room. {@code time} is the amount that EXTEND adds, SHORTEN takes
   * off or RESET sets.
   */
  public Clock after(ClockAction action, Duration time, Instant now) {
    return new Clock(
        room.after(action, time, now),
        tables.stream()
            .filter(each -> action != ClockAction.RESET)
            .map(
                each ->
                    each.held && action == ClockAction.START
                        ? each
                        : new TableTimer(
                            each.table, each.timer.after(action, time, now), each.held))
            .toList());
  }

  public Clock after(ClockAction action, int table, Duration time, Instant now) {
    List<TableTimer> timers = new ArrayList<>(tables);
    timers.removeIf(each -> each.table == table);
    if (action != ClockAction.RESET) {
      boolean held =
          (action == ClockAction.EXTEND || action == ClockAction.SHORTEN)
              ? own(table).filter(TableTimer::held).isPresent()
              : action == ClockAction.PAUSE;
      Timer timer = at(table).after(action, time, now);
      boolean backWithTheRoom =
          action == ClockAction.SHORTEN
              && !held
              && timer.left(now).equals(room.left(now))
              && (timer.since == null) == (room.since == null);
      if (!backWithTheRoom) {
        timers.add(new TableTimer(table, timer, held));
      }
    }
    return new Clock(room, List.copyOf(timers));
  }

  private Optional<TableTimer> own(int table) {
    return tables.stream().filter(each -> each.table == table).findFirst();
  }
}
