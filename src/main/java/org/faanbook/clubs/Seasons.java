package org.faanbook.clubs;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.club.ClubEvent;
import org.faanbook.competition.LeagueRules;
import org.faanbook.competition.LeagueRules.CountedCompetitions;
import org.faanbook.competition.LeagueRules.LeagueMeasure;
import org.faanbook.competition.LeagueRules.LeastPlay;
import org.faanbook.competition.SeasonAmended;
import org.faanbook.journal.Author;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Adding, amending and removing a club's seasons. */
@ApplicationScoped
@Transactional
public class Seasons {
  private static final int MAX_PER_CLUB = 500;

  /** Both days are included. By default it ranks by points, over everything between them. */
  public record NewSeason(
      String name,
      LocalDate from,
      LocalDate to,
      @Nullable LeagueMeasure rankBy,
      @Nullable List<Points> tablePoints,
      @Nullable List<Points> placePoints,
      @Nullable Integer best,
      @Nullable LeastPlay least,
      @Nullable CountedCompetitions counts) {
    public NewSeason(String name, LocalDate from, LocalDate to) {
      this(name, from, to, null, null, null, null, null, null);
    }
  }

  /** Whatever is left out stays as it is. */
  public record SeasonChange(
      @Nullable String name,
      @Nullable LocalDate from,
      @Nullable LocalDate to,
      @Nullable LeagueMeasure rankBy,
      @Nullable List<Points> tablePoints,
      @Nullable List<Points> placePoints,
      @Nullable Integer best,
      @Nullable LeastPlay least,
      @Nullable CountedCompetitions counts,
      @Schema(
              description =
                  "True to count all of a player's competitions again, unless best is given.")
          @Nullable Boolean noBest) {}

  public UUID add(UUID club, NewSeason asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    checkDates(asked.from(), asked.to());
    if (SeasonRow.count("clubId", club) >= MAX_PER_CLUB) {
      throw Fault.LIMIT_REACHED.because("limit.seasons", MAX_PER_CLUB);
    }
    UUID season = UUID.randomUUID();
    writer.write(
        new ClubEvent.SeasonAdded(
            season, writer.keep(TypedText.name("name", asked.name())), asked.from(), asked.to()));
    if (!asked.equals(new NewSeason(asked.name(), asked.from(), asked.to()))) {
      amend(
          season,
          new SeasonChange(
              null,
              null,
              null,
              asked.rankBy(),
              asked.tablePoints(),
              asked.placePoints(),
              asked.best(),
              asked.least(),
              asked.counts(),
              null),
          author);
    }
    return season;
  }

  public void amend(UUID id, SeasonChange asked, Author author) {
    ClubWriter writer = ClubWriter.open(SeasonRow.get(id).clubId, author);
    SeasonRow season = SeasonRow.get(id);
    LocalDate from = requireNonNullElse(asked.from(), season.firstDay);
    LocalDate to = requireNonNullElse(asked.to(), season.lastDay);
    checkDates(from, to);
    LeagueRules before = season.rules();
    LeagueRules rules =
        new LeagueRules(
                requireNonNullElse(asked.rankBy(), before.rankBy()),
                requireNonNullElse(asked.tablePoints(), before.tablePoints()),
                requireNonNullElse(asked.placePoints(), before.placePoints()),
                asked.best() != null || Boolean.TRUE.equals(asked.noBest())
                    ? asked.best()
                    : before.best(),
                requireNonNullElse(asked.least(), before.least()),
                requireNonNullElse(asked.counts(), before.counts()))
            .checked();
    requireOurs(writer.club(), "counts.except", rules.counts().except());
    requireOurs(writer.club(), "counts.only", rules.counts().only());
    writer.write(
        new SeasonAmended(
            id,
            writer.keep(TypedText.name("name", requireNonNullElse(asked.name(), season.name))),
            from,
            to,
            rules));
  }

  public void remove(UUID club, UUID season, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    if (!SeasonRow.get(season).clubId.equals(club)) {
      throw NotFound.error();
    }
    writer.write(new ClubEvent.SeasonRemoved(season));
  }

  private static void checkDates(LocalDate from, LocalDate to) {
    if (Dates.check("to", to).isBefore(Dates.check("from", from))) {
      throw Fault.BAD_VALUE.at("to", "club.season-backwards");
    }
  }

  private static void requireOurs(UUID club, String field, @Nullable List<UUID> competitions) {
    if (competitions != null
        && !competitions.stream().allMatch(id -> CompetitionRow.inClub(club, id).isPresent())) {
      throw Fault.BAD_VALUE.at(field, "league.not-our-competition");
    }
  }
}
