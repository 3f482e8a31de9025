package org.faanbook.play;

import java.time.LocalDate;
import org.faanbook.api.PresetOrOptions;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.RuleOptions;
import org.jspecify.annotations.Nullable;

/**
 * A request to amend a competition. Whatever is left out stays as it is.
 *
 * @param reason needed unless it is only a preview
 * @param basis from the preview, so that the request is refused if it would now do something else
 */
public record NewTerms(
    @Nullable String reason,
    @Nullable String name,
    @Nullable LocalDate date,
    @Nullable String stake,
    @PresetOrOptions @Nullable RuleOptions rules,
    @Nullable String basis,
    @Nullable String startsAt,
    @Nullable String venue,
    @Nullable String notes,
    @Nullable Integer places,
    @Nullable Boolean signUp,
    @Nullable String entryFee,
    @Nullable Boolean weekly) {
  /** Checks the announcement that the competition would have, and returns it. */
  public NewAnnouncement announcementOf(CompetitionRow competition) {
    return announcement().over(NewAnnouncement.of(competition)).checked(competition.kind);
  }

  NewAnnouncement announcement() {
    return new NewAnnouncement(startsAt, venue, notes, places, signUp, entryFee, weekly);
  }
}
