package org.faanbook.results.web;

import java.time.LocalDate;
import java.util.List;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/**
 * A club's competitions that lie ahead and have no games yet.
 *
 * @param tonight a night that was planned for today, so that an organiser does not start a second
 */
public record ComingUpModel(
    List<CompetitionModel> competitions, @Nullable CompetitionModel tonight) {
  private static final int MAX_LISTED = 5;

  static ComingUpModel of(ClubRow club) {
    List<CompetitionRow> ahead =
        CompetitionRow.upcoming(club).list().stream()
            .filter(row -> row.games == 0)
            .limit(MAX_LISTED)
            .toList();
    LocalDate today = LocalDate.now(club.timeZone);
    return new ComingUpModel(
        ahead.stream().map(CompetitionModel::of).toList(),
        ahead.stream()
            .filter(
                row ->
                    row.kind == CompetitionKind.NIGHT
                        && row.date.equals(today)
                        && (row.signUp || row.weekly))
            .findFirst()
            .map(CompetitionModel::of)
            .orElse(null));
  }
}
