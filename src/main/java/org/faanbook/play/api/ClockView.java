package org.faanbook.play.api;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.tournament.Clock;
import org.faanbook.tournament.PublishedRound;
import org.jspecify.annotations.Nullable;

/** A round's clock. Count it down against the server's own time, from {@code GET time}. */
public record ClockView(
    int round,
    TimerView room,
    @Schema(description = "Those whose time differs from the room's.") List<TimerView> tables) {
  /** While it runs it has endsAt, and while it is stopped millisLeft. */
  public record TimerView(
      @Nullable Integer table, @Nullable Instant endsAt, @Nullable Long millisLeft) {
    public static TimerView of(@Nullable Integer table, Clock.Timer timer) {
      return new TimerView(table, timer.endsAt(), timer.since() == null ? timer.millis() : null);
    }
  }

  public static ClockView of(PublishedRound round) {
    return new ClockView(
        round.number(),
        TimerView.of(null, round.clock().room()),
        round.clock().tables().stream()
            .map(each -> TimerView.of(each.table(), each.timer()))
            .toList());
  }
}
