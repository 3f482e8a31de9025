package org.faanbook.clubs;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.ZoneId;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Visibility;
import org.faanbook.journal.Author;
import org.faanbook.journal.Journal;
import org.faanbook.ledger.Coin;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.HouseNames;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Founding and closing a club, and changing its settings and house rules. */
@ApplicationScoped
@Transactional
public class Clubs {

  /**
   * What is asked of a new club.
   *
   * @param wholeCoins by default true for a currency that has no smaller coin, such as the yen
   */
  public record NewClub(
      String name,
      @Nullable String currency,
      @Nullable Visibility visibility,
      @Nullable ZoneId timeZone,
      @PresetOrOptions @Nullable RuleOptions rules,
      @Nullable Boolean wholeCoins) {
    public NewClub(
        String name,
        @Nullable String currency,
        @Nullable Visibility visibility,
        @Nullable ZoneId timeZone,
        @Nullable RuleOptions rules) {
      this(name, currency, visibility, timeZone, rules, null);
    }
  }

  /**
   * Whatever is left out stays as it is, except that a new currency brings its usual rounding.
   *
   * @param currency corrects the currency; no amount is converted
   * @param noCurrency true to settle in points, whatever the currency says
   */
  public record ClubSettings(
      @Nullable String name,
      @Nullable Visibility visibility,
      @Nullable ZoneId timeZone,
      @Nullable String currency,
      @Nullable Boolean noCurrency,
      @Nullable Boolean wholeCoins) {}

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
    setMoney(writer, currency, requireNonNullElse(asked.wholeCoins(), usuallyWhole(currency)));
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
    String typed = asked.currency() == null ? club.currency : currency(asked.currency());
    String currency = Boolean.TRUE.equals(asked.noCurrency()) ? null : typed;
    boolean corrected = !Objects.equals(currency, club.currency);
    if (corrected && club.statements > 0) {
      throw Fault.OUT_OF_TURN.at("currency", "club.currency-fixed");
    }
    boolean usual = corrected ? usuallyWhole(currency) : club.coin == Coin.WHOLE;
    setMoney(writer, currency, requireNonNullElse(asked.wholeCoins(), usual));
  }

  public void close(UUID club, Author author) {
    ClubWriter.open(club, author).write(new ClubEvent.Closed());
  }

  public void reopen(UUID club, Author author) {
    ClubWriter writer = ClubWriter.openEvenIfClosed(club, author);
    if (!ClubRow.get(club).closed) {
      throw Fault.ALREADY_DONE.because("club.not-closed");
    }
    writer.write(new ClubEvent.Reopened());
  }

  public void adopt(UUID club, RuleOptions options, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    Rules rules =
        HouseNames.continuing(ClubRow.get(club).rules(), Refusal.within("rules", options::resolve));
    writer.write(new ClubEvent.RulesAdopted(HouseNames.forEvent(rules, writer::keep)));
  }

  /** Records the currency and the rounding, unless the club has them already. */
  private static void setMoney(ClubWriter writer, @Nullable String currency, boolean wholeCoins) {
    ClubRow club = ClubRow.get(writer.club());
    if (!Objects.equals(currency, club.currency) || wholeCoins != (club.coin == Coin.WHOLE)) {
      writer.write(new ClubEvent.MoneySet(currency, wholeCoins));
    }
  }

  private static boolean usuallyWhole(@Nullable String currency) {
    return Coin.usualFor(currency) == Coin.WHOLE;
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
