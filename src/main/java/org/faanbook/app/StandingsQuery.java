package org.faanbook.app;

import jakarta.ws.rs.DefaultValue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.stream.Stream;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.SeasonRow;
import org.faanbook.projection.StandingsFilter;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * The query parameters that narrow standings, for the page and the API alike. A blank one is left
 * out. Dates given with a season narrow that season.
 */
public class StandingsQuery {
  @RestQuery
  @DefaultValue("")
  public String season = "";

  @RestQuery
  @DefaultValue("")
  public String competition = "";

  @RestQuery
  @DefaultValue("")
  public String from = "";

  @RestQuery
  @DefaultValue("")
  public String to = "";

  @RestQuery
  @DefaultValue("")
  public String at = "";

  @RestQuery
  @DefaultValue("")
  public String as = "";

  public StandingsFilter filter(ClubRow club) {
    if (!as.matches("|published|corrected")) {
      throw Fault.BAD_FIELD.at(
          "as", "request.bad-field", "as", Message.of("wanted.choice", "published, corrected"));
    }
    Optional<SeasonRow> named = season(club);
    return new StandingsFilter(
        competition(club).map(row -> row.id).orElse(null),
        both(date("from", from), named.map(row -> row.firstDay))
            .max(LocalDate::compareTo)
            .orElse(null),
        both(date("to", to), named.map(row -> row.lastDay)).min(LocalDate::compareTo).orElse(null),
        QueryValues.read("at", at, "wanted.moment", text -> moment(text, club.timeZone))
            .orElse(null),
        as.equals("corrected"));
  }

  public Optional<SeasonRow> season(ClubRow club) {
    Optional<SeasonRow> row = QueryValues.id("season", season).map(SeasonRow::get);
    if (row.isPresent() && !row.get().clubId.equals(club.clubId)) {
      throw NotFound.error();
    }
    return row;
  }

  public Optional<CompetitionRow> competition(ClubRow club) {
    Optional<CompetitionRow> row =
        QueryValues.id("competition", competition).map(CompetitionRow::get);
    if (row.isPresent() && !row.get().clubId.equals(club.clubId)) {
      throw NotFound.error();
    }
    return row;
  }

  private static Stream<LocalDate> both(Optional<LocalDate> typed, Optional<LocalDate> ofSeason) {
    return Stream.concat(typed.stream(), ofSeason.stream());
  }

  private static Instant moment(String text, ZoneId zone) {
    // An unescaped + in an address arrives as a space.
    String whole = text.replace(' ', '+');
    ZonedDateTime moment =
        whole.matches(".*T.*[Z+-].*")
            ? OffsetDateTime.parse(whole).toZonedDateTime()
            : LocalDateTime.parse(whole).atZone(zone);
    Dates.check("at", moment.toLocalDate());
    return moment.toInstant();
  }

  private static Optional<LocalDate> date(String field, String text) {
    return QueryValues.read(field, text, "wanted.date", LocalDate::parse)
        .map(date -> Dates.check(field, date));
  }
}
