package org.faanbook.play.web;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.Function;
import org.faanbook.access.Authors;
import org.faanbook.game.Change;
import org.faanbook.game.LaterHands;
import org.faanbook.game.PlayedHand;
import org.faanbook.journal.Author;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.play.VoidedHands;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CorrectionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.RevisionRow;
import org.faanbook.rules.Points;
import org.faanbook.rules.Rules;
import org.faanbook.text.Message;
import org.faanbook.tile.Wind;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * One hand: its tiles and faan, its payments, and its corrections, newest first.
 *
 * @param restoreRoute for a voided hand, the API's route that restores it
 */
public record HandModel(
    @Nullable Integer number,
    ZonedDateTime recordedAt,
    @Nullable Message loggedBy,
    Version now,
    List<Revision> revisions,
    @Nullable Link previous,
    @Nullable Link next,
    @Nullable String restoreRoute) {

  /** The hand as it stands, or as it once stood. */
  public record Version(
      HandSummaryModel story,
      Message deal,
      List<WinModel> wins,
      List<Payment> payments,
      Points clubShare) {}

  /** What one seat gained or lost. */
  public record Payment(Wind seat, String name, Points points) {}

  /** A correction, with what it replaced. */
  public record Revision(
      Message what,
      String reason,
      Message by,
      ZonedDateTime at,
      @Nullable Message laterHands,
      @Nullable Version before) {}

  public boolean voided() {
    return number == null;
  }

  public static HandModel of(HandRow row, Rules rules, ClubRow club) {
    PlayedHand hand = row.played();
    GameRow game = GameRow.get(row.gameId);
    Names names = Names.in(club, game.players);
    // Only a hand that stands is priced again when the rules are amended, so today's rules may not
    // explain any other.
    boolean pricedByRules = row.number != null && !game.pricesOutdated;
    Function<PlayedHand, Version> show = played -> version(played, null, names);
    return new HandModel(
        row.number,
        row.recordedAt.atZone(club.timeZone),
        memberWhoLogged(row),
        version(hand, pricedByRules ? rules : null, names),
        RevisionRow.newestFirst(row.id).stream().map(each -> revision(each, show, club)).toList(),
        neighbour(row, -1),
        neighbour(row, 1),
        row.number != null
            ? null
            : "games/"
                + row.gameId
                + "/hands/"
                + VoidedHands.numberIfRestored(HandRow.ofGame(row.gameId), row)
                + "/corrections");
  }

  private static @Nullable Message memberWhoLogged(HandRow row) {
    String author = LoggedEvent.authorAt(row.clubId, row.gameId, row.recordedAt);
    return Author.memberIn(author).isPresent()
        ? Message.of("hand.logged-by", Authors.describe(author))
        : null;
  }

  private static Version version(PlayedHand hand, @Nullable Rules rules, Names names) {
    return new Version(
        HandSummaryModel.of(hand, names),
        Message.of(
            hand.dealPassed() ? "hand.deal-passed" : "hand.deal-stayed",
            hand.deal().roundWind().label(),
            names.of(hand.dealer())),
        WinModel.all(hand, rules, names),
        hand.seats().stream()
            .map(
                seat ->
                    new Payment(seat, names.of(hand.playerAt(seat)), hand.net(hand.playerAt(seat))))
            .toList(),
        hand.clubShare());
  }

  private static Revision revision(
      RevisionRow row, Function<PlayedHand, Version> show, ClubRow club) {
    CorrectionRow correction = CorrectionRow.get(row.correctionId);
    boolean replayed = correction.handId != null && !correction.handId.equals(row.handId);
    LaterHands later = replayed ? null : correction.laterHands;
    // A voided hand is itself still on the page.
    boolean showsBefore = replayed || correction.change != Change.VOIDED;
    return new Revision(
        Message.of(
            "correction." + (replayed ? "replayed" : correction.change.id()), correction.number),
        correction.reason(),
        Authors.describe(correction.recordedBy),
        correction.recordedAt.atZone(club.timeZone),
        later == null ? null : Message.of("correction." + later.id()),
        row.before().filter(before -> showsBefore).map(show).orElse(null));
  }

  private static @Nullable Link neighbour(HandRow row, int step) {
    return row.number == null
        ? null
        : HandRow.numbered(row.gameId, row.number + step).map(Link::to).orElse(null);
  }
}
