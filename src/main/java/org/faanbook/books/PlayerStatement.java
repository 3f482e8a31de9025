package org.faanbook.books;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.app.Paged;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/**
 * One player's side of the books: of an issued statement, or of what is on none yet. It holds
 * nobody else's balance.
 *
 * @param balance as it is now; positive is owed to the player
 * @param statements every one that the player is on, newest first
 * @param total of all the items, on every page
 */
public record PlayerStatement(
    UUID player,
    String name,
    @Nullable String currency,
    Money balance,
    @Nullable IssuedOn statement,
    List<IssuedOn> statements,
    List<OwnTransfer> transfers,
    Money total,
    List<StatementItem> items,
    @Nullable Integer nextPage) {

  /** An issued statement. */
  public record IssuedOn(UUID id, int number, @Nullable String title, LocalDate lastDay) {
    static IssuedOn of(StatementRow row) {
      return new IssuedOn(row.id, row.number, row.title(), row.lastDay);
    }
  }

  /**
   * A transfer that the player makes or receives.
   *
   * @param statement its number; null for one that is only suggested, and may yet change
   * @param name the other party's
   * @param neverPlayed whether no game has had the two at one table
   */
  public record OwnTransfer(
      @Nullable Integer statement,
      boolean pays,
      String name,
      boolean neverPlayed,
      Money amount,
      Money paid,
      Money writtenOff,
      Money carried,
      Money left) {}

  private record Parties(UUID player, Names names, Set<UUID> met, Outstanding books) {
    Stream<OwnTransfer> issued(TransferRow row) {
      return of(StatementRow.get(row.statementId).number, books.stateOf(row));
    }

    Stream<OwnTransfer> suggested(Settlement.Due due) {
      return of(null, Outstanding.TransferState.untouched(due));
    }

    private Stream<OwnTransfer> of(@Nullable Integer statement, Outstanding.TransferState state) {
      Settlement.Due left = state.left();
      boolean pays = left.from().equals(player);
      if (pays == left.to().equals(player)) {
        return Stream.of();
      }
      UUID other = pays ? left.to() : left.from();
      return Stream.of(
          new OwnTransfer(
              statement,
              pays,
              names.of(other),
              !met.contains(other),
              state.amount(),
              state.paid(),
              state.writtenOff(),
              state.carried(),
              left.amount()));
    }
  }

  public static PlayerStatement of(UUID id, BooksQuery query, @Nullable String page) {
    PlayerRow player = PlayerRow.get(PlayerRow.accountOf(id));
    ClubRow club = ClubRow.get(player.clubId);
    StatementRow statement = query.statement(club.clubId);
    Set<UUID> met = new HashSet<>(OwnHands.opponents(player));
    met.add(club.clubId);

    Outstanding books = Outstanding.in(club.clubId);
    Parties parties = new Parties(player.id, Names.in(club), met, books);
    Stream<OwnTransfer> transfers =
        statement != null
            ? TransferRow.ofStatement(statement.id).stream().flatMap(parties::issued)
            : Stream.concat(
                books.open().stream().flatMap(parties::issued),
                books.planTheRest(null).transfers().stream().flatMap(parties::suggested));
    List<StatementItem> items = StatementItem.of(player, statement);
    Paged<StatementItem> shown = Paged.of(items, page, StatementItem.PER_PAGE);
    return new PlayerStatement(
        player.id,
        player.name,
        club.currency,
        books.debts().balanceOf(player.id),
        statement == null ? null : IssuedOn.of(statement),
        StatementRow.naming(club.clubId, PlayerRow.aliasesOf(player.id)).stream()
            .map(IssuedOn::of)
            .toList(),
        transfers.toList(),
        Money.sum(items.stream().map(StatementItem::amount)),
        shown.items(),
        shown.next());
  }
}
