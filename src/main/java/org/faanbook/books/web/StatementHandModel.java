package org.faanbook.books.web;

import java.util.List;
import java.util.Optional;
import org.faanbook.app.PagePath;
import org.faanbook.books.OwnHands;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.KeptText;
import org.faanbook.play.web.GameModel;
import org.faanbook.play.web.HandSummaryModel;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.RevisionRow;
import org.faanbook.projection.SidePaymentRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Message;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * A hand on a player's statement. It tells the hand itself, as a private club's pages are closed to
 * the holder of a link.
 *
 * @param path null where the reader could not open it
 */
public record StatementHandModel(
    @Nullable Message place,
    HandSummaryModel story,
    @Nullable Message flag,
    @Nullable String path,
    Points points) {
  /** Tells the hand as it was before the given event, so that it matches the points beside it. */
  static StatementHandModel of(OwnHands.OwnHand own, long until, Names names, boolean linked) {
    if (own.sidePayment() != null) {
      return of(SidePaymentRow.get(own.sidePayment()), own.points(), until, linked);
    }
    HandRow row = own.hand() == null ? null : HandRow.findById(own.hand());
    if (row == null) {
      Message what =
          own.sheetRow() == null
              ? Message.of("own.no-hand")
              : Message.of("own.sheet-row", own.sheetRow());
      return new StatementHandModel(
          null, new HandSummaryModel(what, null, List.of()), null, null, own.points());
    }
    Optional<PlayedHand> then =
        RevisionRow.newestFirst(row.id).stream()
            .filter(revision -> revision.seq > until)
            .reduce((later, earlier) -> earlier)
            .flatMap(RevisionRow::before);
    Message flag =
        then.isPresent()
            ? Message.of("own.changed-since")
            : row.number == null
                ? Message.of("game.voided")
                : row.corrected ? Message.of("game.corrected") : null;
    return new StatementHandModel(
        Message.of("own.place", Link.to(GameRow.get(row.gameId)).label(), Link.to(row).label()),
        HandSummaryModel.of(then.orElseGet(row::played), names),
        flag,
        linked ? PagePath.hand(row.id) : null,
        own.points());
  }

  private static StatementHandModel of(
      SidePaymentRow row, Points points, long until, boolean linked) {
    return new StatementHandModel(
        GameRow.get(row.gameId).label(),
        GameModel.sideStory(KeptText.read(row.payment().reasonText())),
        row.voidedSeq == null
            ? null
            : Message.of(row.voidedSeq > until ? "own.changed-since" : "game.voided"),
        linked ? PagePath.game(row.gameId) : null,
        points);
  }
}
