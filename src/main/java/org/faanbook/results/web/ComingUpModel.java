package org.faanbook.results.web;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/**
 * A club's competitions from tonight on.
 *
 * @param playing those that have games
 * @param competitions those that have none yet
 * @param tonight the night that is on or planned for today, so that an organiser does not start a
 *     second
 */
public record ComingUpModel(
    List<CompetitionModel> playing,
    List<CompetitionModel> competitions,
    @Nullable CompetitionModel tonight) {
  private static final int MAX_LISTED = 5;

  static ComingUpModel of(ClubRow club) {
    List<CompetitionRow> ahead = CompetitionRow.upcoming(club).list();
    LocalDate today = LocalDate.now(club.timeZone);
    return new ComingUpModel(
        listed(ahead.stream().filter(row -> row.games > 0)),
        listed(ahead.stream().filter(row -> row.games == 0)),
        ahead.stream()
            .filter(row -> row.kind == CompetitionKind.NIGHT && !row.date.isAfter(today))
            .findFirst()
            .map(CompetitionModel::of)
            .orElse(null));
  }

  private static List<CompetitionModel> listed(Stream<CompetitionRow> rows) {
    return rows.limit(MAX_LISTED).map(CompetitionModel::of).toList();
  }
}
