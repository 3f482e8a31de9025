package org.faanbook.demo;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.journal.Author;
import org.faanbook.play.Competitions;
import org.faanbook.play.NewAnnouncement;
import org.faanbook.signups.SignUps;

/** Announces what lies ahead for the sample club, and has some of its members answer. */
@ApplicationScoped
class DemoSignUps {
  private static final int CUP_PLACES = 8;

  private final Competitions competitions;
  private final SignUps signUps;

  DemoSignUps(Competitions competitions, SignUps signUps) {
    this.competitions = competitions;
    this.signUps = signUps;
  }

  /**
   * Friday lacks one player, and the cup is full.
   *
   * @param others the members who may answer, which leaves the visitor's own answers to give
   */
  void announce(UUID club, LocalDate today, List<UUID> others, Author organiser) {
    LocalDate friday = today.with(TemporalAdjusters.next(DayOfWeek.FRIDAY));
    UUID night = competitions.create(club, Programme.forWeek(0).on(friday, List.of()), organiser);
    competitions.announce(
        night,
        new NewAnnouncement(
            "19:30",
            "Upstairs room 樓上房",
            "Ring the bell at the side door. 請按側門門鐘。",
            12,
            true,
            null,
            true),
        organiser);
    for (int index = 0; index < 4; index++) {
      signUps.answer(night, others.get(index), index < 3, organiser);
    }

    UUID cup =
        competitions.create(
            club,
            new Competitions.NewCompetition(
                "Members’ cup 會員錦標賽",
                CompetitionKind.TOURNAMENT,
                null,
                null,
                friday.plusDays(15),
                3,
                null,
                null),
            organiser);
    competitions.announce(
        cup,
        new NewAnnouncement("14:00", "Community hall 社區會堂", null, CUP_PLACES, true, "100", null),
        organiser);
    others
        .subList(0, CUP_PLACES + 1)
        .forEach(player -> signUps.answer(cup, player, true, organiser));
  }
}
