package org.faanbook.director.web;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.faanbook.text.Message;
import org.faanbook.tournament.Clock;
import org.jspecify.annotations.Nullable;

/**
 * A countdown. It holds the end time and a script counts down to it, so a cached page stays right.
 *
 * @param endsAt null while it is stopped
 * @param text for a browser without scripts
 */
public record TimerModel(@Nullable Instant endsAt, long millis, Message text) {
  static TimerModel of(Clock.Timer timer, ZoneId zone) {
    Instant end = timer.endsAt();
    long seconds = (timer.millis() + 999) / 1000;
    return new TimerModel(
        end,
        timer.millis(),
        end == null
            ? Message.of(
                "as-typed", String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60))
            : Message.of(
                "clock.ends",
                DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).format(end.atZone(zone))));
  }
}
