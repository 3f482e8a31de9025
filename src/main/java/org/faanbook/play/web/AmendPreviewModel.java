package org.faanbook.play.web;

import java.util.ArrayList;
import java.util.List;
import org.faanbook.api.ApiJson;
import org.faanbook.play.AmendmentPlan;
import org.faanbook.play.AmendmentPlan.Outcome;
import org.faanbook.play.AmendmentPlan.Terms;
import org.faanbook.play.NewTerms;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/**
 * What an amendment would do, and the request that does it.
 *
 * @param changes a sentence for each term that would change
 * @param rulesJson the new rules as a request gives them, or null if they stay
 */
public record AmendPreviewModel(
    List<Message> changes, List<Row> rows, Terms after, @Nullable String rulesJson, String basis) {
  /** Somebody who would gain or lose. */
  public record Row(String name, Outcome outcome) {}

  static AmendPreviewModel of(CompetitionRow competition, NewTerms asked) {
    AmendmentPlan plan = AmendmentPlan.of(competition.id, asked);
    Names names =
        Names.in(
            ClubRow.get(competition.clubId),
            plan.outcomes().stream().map(Outcome::account).toList());
    return new AmendPreviewModel(
        changes(plan, competition),
        plan.outcomes().stream().map(each -> new Row(names.of(each.account()), each)).toList(),
        plan.after(),
        asked.rules() == null ? null : ApiJson.write(asked.rules()),
        plan.basis());
  }

  private static List<Message> changes(AmendmentPlan plan, CompetitionRow competition) {
    Terms before = plan.before();
    Terms after = plan.after();
    List<Message> changes = new ArrayList<>();
    if (plan.changed(Terms::name) != null) {
      changes.add(
          Message.of("amend.name", StockText.of(before.name()), StockText.of(after.name())));
    }
    if (plan.changed(Terms::date) != null) {
      changes.add(Message.of("amend.date", before.date().toString(), after.date().toString()));
    }
    if (plan.changed(Terms::stake) != null) {
      changes.add(Message.of("amend.stake", before.stake().toString(), after.stake().toString()));
    }
    if (plan.changed(Terms::rules) != null) {
      changes.add(Message.of("amend.rules", CompetitionModel.summary(after.rules())));
      List<Message> differences = RuleDifferences.between(before.rules(), after.rules());
      if (!differences.isEmpty()) {
        changes.add(Message.of("differ.in", differences));
      }
      changes.add(Message.of("amend.hands", plan.hands()));
      changes.add(
          Message.of(
              competition.importedHands == null ? "amend.what-stays" : "amend.imported-stays"));
    }
    return changes;
  }
}
