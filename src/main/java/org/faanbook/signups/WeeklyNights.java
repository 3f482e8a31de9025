package org.faanbook.signups;

import io.quarkus.logging.Log;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.SignUpEvent;
import org.faanbook.journal.Author;
import org.faanbook.journal.LogHead;
import org.faanbook.play.Amendments;
import org.faanbook.play.Competitions;
import org.faanbook.play.NewAnnouncement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;

/**
 * Carries weekly nights on. When the day of one comes, the next is created as a copy of it, so a
 * series never has more than one night ahead, and a change to that night holds for those that
 * follow.
 */
@ApplicationScoped
public class WeeklyNights {
  private static final String AUTHOR = "weekly";

  private final Competitions competitions;
  private final Amendments amendments;

  WeeklyNights(Competitions competitions, Amendments amendments) {
    this.competitions = competitions;
    this.amendments = amendments;
  }

  /** Whether this is the last night so far of a series that goes on. */
  static boolean repeats(CompetitionRow night) {
    return night.weekly && night.nextNight == null && !night.voided();
  }

  @Scheduled(
      every = "1m",
      delayed = "10s",
      concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
  void repeatDueNights() {
    for (UUID night : ReadTransaction.read(WeeklyNights::due)) {
      try {
        repeatIfDue(night, Author.now(AUTHOR));
      } catch (Refusal notNow) {
        // A club that is being rebuilt takes no writes, and is tried again next time.
        Log.debugf("A weekly night was not repeated: %s", notNow.fault().id());
      }
    }
  }

  /** It checks again under the club's lock, because several servers may find the same night due. */
  @Transactional
  public void repeatIfDue(UUID id, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    CompetitionRow night = CompetitionRow.get(id);
    if (repeats(night) && !night.date.isAfter(writer.today())) {
      repeat(writer, night);
    }
  }

  /** Voids one week's night without ending the series, and returns the night after it. */
  @Transactional
  public UUID skip(UUID id, String reason, Author author) {
    ClubWriter writer = ClubWriter.open(CompetitionRow.get(id).clubId, author);
    CompetitionRow night = CompetitionRow.get(id);
    if (!night.weekly || night.games > night.voidedGames) {
      throw Fault.OUT_OF_TURN.because("announce.cannot-skip");
    }
    amendments.voidCompetition(id, reason, author);
    return night.nextNight == null ? repeat(writer, night) : night.nextNight;
  }

  /** Weeks that passed while the server was off are left out. */
  private UUID repeat(ClubWriter writer, CompetitionRow night) {
    LocalDate date = night.date.plusWeeks(1);
    if (date.isBefore(writer.today())) {
      date = writer.today().with(TemporalAdjusters.nextOrSame(date.getDayOfWeek()));
    }
    UUID next =
        competitions.create(
            night.clubId,
            new Competitions.NewCompetition(
                night.name, null, null, null, date, null, night.id, null),
            writer.author());
    competitions.announce(next, NewAnnouncement.of(night), writer.author());
    writer.write(new SignUpEvent.Repeated(night.id, next));
    return next;
  }

  private static List<UUID> due() {
    return CompetitionRow.<CompetitionRow>list(
            "weekly = true and nextNight is null and voidedText is null")
        .stream()
        .filter(night -> isDue(night, ClubRow.get(night.clubId)))
        .map(night -> night.id)
        .toList();
  }

  private static boolean isDue(CompetitionRow night, ClubRow club) {
    return !club.closed
        && LogHead.of(club.clubId).lentAt == null
        && !night.date.isAfter(LocalDate.now(club.timeZone));
  }
}
