package org.faanbook.play.web;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import org.faanbook.access.Authors;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionChangeRow;
import org.faanbook.projection.GameRow;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * One line in a competition's history of amendments, voids and restores.
 *
 * @param details for an amendment, the terms that it changed
 */
public record CompetitionChangeModel(
    Message what, List<Message> details, @Nullable String reason, Message by, ZonedDateTime at) {
  static CompetitionChangeModel of(CompetitionChangeRow row, ClubRow club) {
    List<Message> details = new ArrayList<>();
    if (row.renamed) {
      details.add(Message.of("change.name"));
    }
    if (row.oldDate != null) {
      details.add(Message.of("change.date", row.oldDate.toString()));
    }
    if (row.oldStake != null) {
      details.add(Message.of("change.stake", row.oldStake.toPlainString()));
    }
    if (row.newRules) {
      details.add(Message.of("change.rules"));
    }
    Message action = Message.of("change." + row.action.id());
    return new CompetitionChangeModel(
        row.gameId == null
            ? action
            : Message.of("change.of-game", GameRow.get(row.gameId).label(), action),
        details,
        row.reasonText == null ? null : KeptText.read(row.reasonText),
        Authors.describe(row.recordedBy),
        row.recordedAt.atZone(club.timeZone));
  }
}
