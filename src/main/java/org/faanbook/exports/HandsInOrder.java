package org.faanbook.exports;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.List;
import java.util.UUID;
import org.faanbook.game.PlayedHand;
import org.faanbook.game.SidePayment;
import org.faanbook.journal.StoredJson;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.Queries;
import org.faanbook.projection.StandingsFilter;

/** Reads a club's hands a few games at a time. */
public final class HandsInOrder {
  private HandsInOrder() {}

  /** A hand that stands, with its game's number and its own. */
  public record Numbered(int game, int number, PlayedHand hand) {}

  /** A side payment that stands, with its game's number. */
  public record OnTheSide(int game, SidePayment payment) {}

  private record StoredPayment(Integer game, String json) {}

  private record Stored(Integer game, Integer number, String json) {}

  /** Those that count, oldest first. The filter's moment is ignored. */
  public static List<CompetitionRow> competitions(UUID club, StandingsFilter filter) {
    return CompetitionRow.<CompetitionRow>list(
            "clubId = ?1 and voidedText is null order by date, seq", club)
        .stream()
        .filter(row -> filter.competition() == null || row.id.equals(filter.competition()))
        .filter(row -> filter.from() == null || !row.date.isBefore(filter.from()))
        .filter(row -> filter.to() == null || !row.date.isAfter(filter.to()))
        .toList();
  }

  public static List<Numbered> of(UUID competition, int firstGame, int lastGame) {
    String hands =
        """
        select g.number, h.number, h.playedJson from GameRow g join HandRow h on h.gameId = g.id
        where g.competitionId = ?1 and g.number between ?2 and ?3 and h.number is not null and g.voidedText is null
        order by g.number, h.number""";
    return Panache.getEntityManager()
        .createQuery(hands, Stored.class)
        .setParameter(1, competition)
        .setParameter(2, firstGame)
        .setParameter(3, lastGame)
        .getResultList()
        .stream()
        .map(
            row ->
                new Numbered(
                    row.game(), row.number(), StoredJson.read(row.json(), PlayedHand.class)))
        .toList();
  }

  /** Those of these games that ended with totals from paper. */
  public static List<GameRow> onPaper(UUID competition, int firstGame, int lastGame) {
    return GameRow.list(
        "competitionId = ?1 and number between ?2 and ?3 and paperJson is not null and voidedText is null order by number",
        competition,
        firstGame,
        lastGame);
  }

  public static List<OnTheSide> sidePayments(UUID competition, int firstGame, int lastGame) {
    String payments =
        """
        select g.number, p.paymentJson from GameRow g join SidePaymentRow p on p.gameId = g.id
        where g.competitionId = ?1 and g.number between ?2 and ?3 and p.voidedText is null and g.voidedText is null
        order by g.number, p.seq""";
    return Queries.of(payments, StoredPayment.class, competition, firstGame, lastGame)
        .getResultList()
        .stream()
        .map(row -> new OnTheSide(row.game(), StoredJson.read(row.json(), SidePayment.class)))
        .toList();
  }
}
