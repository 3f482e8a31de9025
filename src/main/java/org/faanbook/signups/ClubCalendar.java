package org.faanbook.signups;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import net.fortuna.ical4j.model.Calendar;
import net.fortuna.ical4j.model.component.VEvent;
import net.fortuna.ical4j.model.property.Description;
import net.fortuna.ical4j.model.property.DtEnd;
import net.fortuna.ical4j.model.property.DtStamp;
import net.fortuna.ical4j.model.property.DtStart;
import net.fortuna.ical4j.model.property.Location;
import net.fortuna.ical4j.model.property.ProdId;
import net.fortuna.ical4j.model.property.Summary;
import net.fortuna.ical4j.model.property.Uid;
import net.fortuna.ical4j.model.property.Url;
import net.fortuna.ical4j.model.property.XProperty;
import net.fortuna.ical4j.model.property.immutable.ImmutableStatus;
import net.fortuna.ical4j.model.property.immutable.ImmutableVersion;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.text.StockText;

/**
 * A club's nights and tournaments as an iCalendar feed. Times are written in UTC, each worked out
 * for its own date, so a reader needs no rules for daylight saving.
 *
 * @param site what goes before a page's path to make its address
 */
record ClubCalendar(ClubRow club, String site, Locale locale) {
  static final String TYPE = "text/calendar;charset=UTF-8";

  private static final int MAX_COMPETITIONS = 500;
  private static final int WEEKS_AHEAD = 8;

  /**
   * A night has no recorded end, so it gets this length. A calendar would otherwise draw it as an
   * instant.
   */
  private static final Duration DEFAULT_LENGTH = Duration.ofHours(4);

  private static final int MAX_LINE_BYTES = 75;

  String write() {
    Calendar calendar = new Calendar();
    calendar.add(new ProdId("-//Faanbook//Club calendar//EN"));
    calendar.add(ImmutableVersion.VERSION_2_0);
    calendar.add(new XProperty("X-WR-CALNAME", club.name));
    for (CompetitionRow row :
        CompetitionRow.newestFirst(club.clubId).range(0, MAX_COMPETITIONS - 1).list()) {
      calendar.add(event(row, row.date, row.id.toString(), PagePath.competition(row.id)));
      boolean goesOn = WeeklyNights.repeats(row) && !club.closed;
      for (int week = 1; goesOn && week <= WEEKS_AHEAD; week++) {
        VEvent expected =
            event(row, row.date.plusWeeks(week), row.id + "-" + week, PagePath.club(club.clubId));
        expected.add(ImmutableStatus.VEVENT_TENTATIVE);
        calendar.add(expected);
      }
    }
    return calendar.toString().lines().map(ClubCalendar::folded).collect(Collectors.joining());
  }

  private VEvent event(CompetitionRow row, LocalDate date, String uid, String path) {
    VEvent event = new VEvent(false);
    event.add(new Uid(uid));
    event.add(new DtStamp(row.createdAt));
    event.add(new Summary(StockText.of(row.name).in(locale)));
    event.add(new Url(URI.create(site + path)));
    LocalTime startsAt = row.startsAt;
    if (startsAt == null) {
      event.add(new DtStart<>(date));
      event.add(new DtEnd<>(date.plusDays(1)));
    } else {
      Instant start = date.atTime(startsAt).atZone(club.timeZone).toInstant();
      event.add(new DtStart<>(start));
      event.add(new DtEnd<>(start.plus(DEFAULT_LENGTH)));
    }
    Optional.ofNullable(row.venue).map(Location::new).ifPresent(event::add);
    Optional.ofNullable(row.notes()).map(Description::new).ifPresent(event::add);
    return event;
  }

  /**
   * The format limits a line's bytes. The library's own writer counts UTF-16 units instead, so it
   * leaves Chinese lines too long, and can cut a character such as 𨋢 in two.
   */
  private static String folded(String line) {
    StringBuilder folded = new StringBuilder();
    int bytes = 0;
    for (String character : line.codePoints().mapToObj(Character::toString).toList()) {
      int size = character.getBytes(UTF_8).length;
      if (bytes + size > MAX_LINE_BYTES) {
        folded.append("\r\n ");
        bytes = 1;
      }
      folded.append(character);
      bytes += size;
    }
    return folded + "\r\n";
  }
}
