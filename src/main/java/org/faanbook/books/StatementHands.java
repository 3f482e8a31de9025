package org.faanbook.books;

import java.util.List;
import java.util.UUID;
import org.faanbook.app.Paged;
import org.faanbook.books.rows.PlayOnStatements;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/**
 * The hands behind one competition on a player's statement. For an adjustment, those that changed,
 * and by how much.
 */
public record StatementHands(
    StatementItem item, List<OwnHands.OwnHand> hands, @Nullable Integer nextPage) {
  public static StatementHands of(
      UUID id, UUID competition, BooksQuery query, @Nullable String page) {
    PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
    StatementRow statement = query.statement(player.clubId);
    StatementItem item =
        StatementItem.of(player, statement).stream()
            .filter(each -> competition.equals(each.competition()))
            .findFirst()
            .orElseThrow(NotFound::error);
    long until = statement == null ? Long.MAX_VALUE : statement.seq;
    Paged<OwnHands.OwnHand> hands =
        Paged.of(
            OwnHands.between(
                competition, player, PlayOnStatements.lastTaken(competition, until), until),
            page,
            StatementItem.PER_PAGE);
    return new StatementHands(item, hands.items(), hands.next());
  }
}
