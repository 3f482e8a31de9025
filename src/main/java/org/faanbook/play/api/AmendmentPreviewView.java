package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.ledger.Money;
import org.faanbook.play.AmendmentPlan;
import org.faanbook.play.NewTerms;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** What amending a competition would do. */
public record AmendmentPreviewView(
    @Schema(
            description =
                "Send it with the amendment, which is then 409 stale-preview if it would now do something else.")
        String basis,
    @Schema(description = "How many hands would get another score or price.") int hands,
    @Schema(
            description =
                "Those whose points or money would change, from most gained to most lost.")
        List<AmendmentOutcomeView> rows) {
  /** What one account would gain or lose, and its result in the competition afterwards. */
  public record AmendmentOutcomeView(
      @JsonInclude @Schema(description = "Null for the club's own account.") @Nullable UUID player,
      String name,
      Points points,
      Money amount,
      Points pointsAfter,
      Money amountAfter) {}

  static AmendmentPreviewView of(UUID competition, NewTerms asked) {
    AmendmentPlan plan = AmendmentPlan.of(competition, asked);
    ClubRow club = ClubRow.get(CompetitionRow.get(competition).clubId);
    Names names =
        Names.in(club, plan.outcomes().stream().map(AmendmentPlan.Outcome::account).toList());
    return new AmendmentPreviewView(
        plan.basis(),
        plan.hands(),
        plan.outcomes().stream()
            .map(
                each ->
                    new AmendmentOutcomeView(
                        each.account().equals(club.clubId) ? null : each.account(),
                        names.plain(each.account()),
                        each.points(),
                        each.amount(),
                        each.pointsAfter(),
                        each.amountAfter()))
            .toList());
  }
}
