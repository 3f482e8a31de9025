package org.faanbook.access;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;

/** When a night is on: from the start of its date until 06:00 the next day, in the club's zone. */
public final class NightHours {
  private static final LocalTime END = LocalTime.of(6, 0);

  private NightHours() {}

  /** The date of the evening that this moment belongs to. */
  public static LocalDate eveningOf(Instant now, ZoneId zone) {
    LocalDateTime local = LocalDateTime.ofInstant(now, zone);
    return local.toLocalDate().minusDays(local.toLocalTime().isBefore(END) ? 1 : 0);
  }

  static boolean cover(LocalDate date, Instant now, ZoneId zone) {
    return date.equals(LocalDate.ofInstant(now, zone)) || date.equals(eveningOf(now, zone));
  }

  /** A tournament is never on in this sense, and nor is a void night or one from a sheet. */
  public static boolean isOn(CompetitionRow night, Instant now) {
    return night.kind == CompetitionKind.NIGHT
        && !night.voided()
        && night.importedHands == null
        && cover(night.date, now, ClubRow.get(night.clubId).timeZone);
  }

  /** The nights that are on. Last evening's come before today's, and then the newest first. */
  public static List<CompetitionRow> on(UUID club, Instant now) {
    ZoneId zone = ClubRow.get(club).timeZone;
    return CompetitionRow.<CompetitionRow>list(
            "clubId = ?1 and date between ?2 and ?3 order by date, seq desc",
            club,
            eveningOf(now, zone),
            LocalDate.ofInstant(now, zone))
        .stream()
        .filter(night -> isOn(night, now))
        .toList();
  }
}
