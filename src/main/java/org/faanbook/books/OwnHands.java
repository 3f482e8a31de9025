package org.faanbook.books;

import io.quarkus.hibernate.orm.panache.Panache;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.competition.ImportedHand;
import org.faanbook.imports.rows.ImportedHandsRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.faanbook.projection.SidePaymentRow;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** What one player's statement asks about their play. */
public final class OwnHands {
  private OwnHands() {}

  /**
   * What one hand moved for the player. With no hand, row or side payment it is a penalty, a total
   * from paper, something in a game that was voided or restored, or an import that was undone.
   *
   * @param sheetRow where an imported hand was in its sheet
   * @param sidePayment the side payment that was made or voided
   */
  public record OwnHand(
      @Nullable UUID hand, @Nullable Integer sheetRow, Points points, @Nullable UUID sidePayment) {}

  private record Moved(@Nullable UUID hand, Long seq, BigDecimal points) {}

  /** What changed between two events, in the order of play. */
  public static List<OwnHand> between(
      UUID competition, PlayerRow player, long afterSeq, long beforeSeq) {
    String moved =
        """
        select handId, min(seq), sum(points) from MovementRow
        where competitionId = ?1 and accountId = ?2 and seq > ?3 and seq < ?4
        group by handId, case when handId is null then seq end
        having sum(points) <> 0 or sum(hands) <> 0
        order by min(playedAt), min(seq), min(step)""";
    return Queries.of(moved, Moved.class, competition, player.id, afterSeq, beforeSeq)
        .getResultList()
        .stream()
        .flatMap(row -> hands(row, player))
        .toList();
  }

  /**
   * Everyone who has shared a table with the player. An imported night has no tables, so all who
   * were there count. A voided game or competition does not count.
   */
  public static List<UUID> opponents(PlayerRow player) {
    String met =
        """
        select coalesce(p.merged_into, p.id)
        from standing s join competition c on c.id = s.competition_id
          join game g on g.competition_id = c.id join player p on p.id = any (g.players)
        where s.club_id = ?1 and s.account_id = ?2 and c.voided_text is null and g.voided_text is null
          and g.players && array(select id from player where id = ?2 or merged_into = ?2)
        union
        select o.account_id
        from standing s join competition c on c.id = s.competition_id join standing o on o.competition_id = c.id
        where s.club_id = ?1 and s.account_id = ?2 and c.voided_text is null and c.imported_hands > 0""";
    return Panache.getSession()
        .createNativeQuery(met, UUID.class)
        .setParameter(1, player.clubId)
        .setParameter(2, player.id)
        .getResultList();
  }

  /** Imported hands are posted a run at a time, and are told one by one. */
  private static Stream<OwnHand> hands(Moved moved, PlayerRow player) {
    List<ImportedHand> run =
        moved.hand() == null ? ImportedHandsRow.broughtBy(player.clubId, moved.seq()) : List.of();
    if (run.isEmpty()) {
      UUID sidePayment =
          moved.hand() != null
              ? null
              : SidePaymentRow.ofEvent(player.clubId, moved.seq()).map(row -> row.id).orElse(null);
      return Stream.of(new OwnHand(moved.hand(), null, Points.of(moved.points()), sidePayment));
    }
    return run.stream()
        .flatMap(
            hand ->
                hand.outcomes().stream()
                    .filter(each -> PlayerRow.accountOf(each.player()).equals(player.id))
                    .map(each -> new OwnHand(null, hand.row(), each.points(), null)));
  }
}
