package org.faanbook.play.web;

import jakarta.ws.rs.DefaultValue;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.faanbook.app.QueryValues;
import org.faanbook.play.NewTerms;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.Preset;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The amend page's form. It is sent with GET, and the page then shows what it would do. */
public class AmendForm {
  private static final String CLUB_RULES = "club";

  @RestQuery
  @DefaultValue("")
  public String name = "";

  @RestQuery
  @DefaultValue("")
  public String date = "";

  @RestQuery
  @DefaultValue("")
  public String stake = "";

  /** Blank keeps the competition's rules. Otherwise it is {@code club} or the id of a preset. */
  @RestQuery
  @DefaultValue("")
  public String rules = "";

  boolean isSent() {
    return !(name + date + stake + rules).isEmpty();
  }

  void fillFrom(CompetitionRow competition) {
    name = competition.name;
    date = competition.date.toString();
    stake = competition.stake().toString();
  }

  NewTerms asked(CompetitionRow competition) {
    // A stock name comes back in the reader's language, which is no change of name.
    boolean sameName = StockText.of(name).equals(StockText.of(competition.name));
    return new NewTerms(
        null,
        sameName ? competition.name : name,
        QueryValues.read("date", date, "wanted.date", LocalDate::parse).orElse(null),
        stake.isBlank() ? null : stake.strip(),
        chosenRules(competition),
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  List<RulesChoice> choices() {
    List<RulesChoice> choices = new ArrayList<>();
    choices.add(new RulesChoice("", Message.of("amend.keep-rules")));
    choices.add(new RulesChoice(CLUB_RULES, Message.of("tonight.club-rules")));
    Preset.all().forEach(preset -> choices.add(new RulesChoice(preset.id(), preset.label())));
    return choices;
  }

  /** One of the rule sets on offer. */
  public record RulesChoice(String value, Message label) {}

  private @Nullable RuleOptions chosenRules(CompetitionRow competition) {
    if (rules.isEmpty()) {
      return null;
    }
    Rules chosen =
        rules.equals(CLUB_RULES)
            ? ClubRow.get(competition.clubId).rules()
            : Preset.named(rules).rules();
    return RuleOptions.describing(competition.kind.usual(chosen));
  }
}
