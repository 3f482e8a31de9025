package org.faanbook.clubs;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Currency;
import java.util.Locale;
import java.util.UUID;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Visibility;
import org.faanbook.journal.Author;
import org.faanbook.journal.Journal;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.SeasonRow;
import org.faanbook.rules.RuleOptions;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Founding a club, and changing its settings, house rules and seasons. */
@ApplicationScoped
@Transactional
public class Clubs {
  private static final int MAX_SEASONS = 500;

  /** What is asked of a new club. */
  public record NewClub(
      String name,
      @Nullable String currency,
      @Nullable Visibility visibility,
      @Nullable ZoneId timeZone,
      @PresetOrOptions @Nullable RuleOptions rules) {}

  /** Whatever is left out stays as it is. The currency cannot change: balances are in it. */
  public record ClubSettings(
      @Nullable String name, @Nullable Visibility visibility, @Nullable ZoneId timeZone) {}

  /** Both days are included. */
  public record NewSeason(String name, LocalDate from, LocalDate to) {}

  public UUID found(NewClub asked, Author author) {
    String name = TypedText.name("name", asked.name());
    String currency = asked.currency() == null ? null : currency(asked.currency());
    ClubWriter writer = new ClubWriter(Journal.begin(UUID.randomUUID()), author);
    writer.write(
        new ClubEvent.Founded(
            writer.club(),
            writer.keep(name),
            currency,
            requireNonNullElse(asked.visibility(), Visibility.LINK),
            requireNonNullElse(asked.timeZone(), ZoneId.systemDefault())));
    if (asked.rules() != null) {
      adopt(writer.club(), asked.rules(), author);
    }
    return writer.club();
  }

  public void change(UUID id, ClubSettings asked, Author author) {
    ClubWriter writer = ClubWriter.open(id, author);
    ClubRow club = ClubRow.get(id);
    writer.write(
        new ClubEvent.Changed(
            writer.keep(TypedText.name("name", requireNonNullElse(asked.name(), club.name))),
            requireNonNullElse(asked.visibility(), club.visibility),
            requireNonNullElse(asked.timeZone(), club.timeZone)));
  }

  public void adopt(UUID club, RuleOptions options, Author author) {
    ClubWriter.open(club, author)
        .write(new ClubEvent.RulesAdopted(Refusal.within("rules", options::resolve)));
  }

  public UUID addSeason(UUID club, NewSeason asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    if (Dates.check("to", asked.to()).isBefore(Dates.check("from", asked.from()))) {
      throw Fault.BAD_VALUE.at("to", "club.season-backwards");
    }
    if (SeasonRow.count("clubId", club) >= MAX_SEASONS) {
      throw Fault.LIMIT_REACHED.because("limit.seasons", MAX_SEASONS);
    }
    UUID season = UUID.randomUUID();
    writer.write(
        new ClubEvent.SeasonAdded(
            season, writer.keep(TypedText.name("name", asked.name())), asked.from(), asked.to()));
    return season;
  }

  public void removeSeason(UUID club, UUID season, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    if (!SeasonRow.get(season).clubId.equals(club)) {
      throw NotFound.error();
    }
    writer.write(new ClubEvent.SeasonRemoved(season));
  }

  private static String currency(String code) {
    String upper = code.strip().toUpperCase(Locale.ROOT);
    if (Currency.getAvailableCurrencies().stream()
        .noneMatch(known -> known.getCurrencyCode().equals(upper))) {
      throw Fault.BAD_VALUE.at("currency", "club.currency", Refusal.quote(code));
    }
    return upper;
  }
}
