package org.faanbook.disputes;

import java.time.ZonedDateTime;
import java.util.UUID;
import org.faanbook.play.web.HandSummaryModel;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * A hand in a line, for choosing it or ruling on it.
 *
 * @param story null where the reader may not see its result
 * @param corrected whether it is no longer as it was logged
 */
public record QuestionedHandModel(
    UUID id,
    UUID game,
    Message place,
    ZonedDateTime at,
    @Nullable HandSummaryModel story,
    boolean corrected) {
  static QuestionedHandModel of(HandRow hand, boolean evenIfHidden) {
    GameRow game = GameRow.get(hand.gameId);
    ClubRow club = ClubRow.get(hand.clubId);
    boolean shown = evenIfHidden || !hand.touchesHiddenResults();
    return new QuestionedHandModel(
        hand.id,
        game.id,
        Message.of(
            "dispute.place",
            Link.to(CompetitionRow.get(game.competitionId)).label(),
            Link.to(game).label(),
            Link.to(hand).label()),
        hand.playedAt.atZone(club.timeZone),
        shown ? HandSummaryModel.of(hand.played(), Names.in(club, game.players)) : null,
        hand.corrected || hand.number == null);
  }
}
