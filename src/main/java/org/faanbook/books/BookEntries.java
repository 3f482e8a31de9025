package org.faanbook.books;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.app.ClubPlayers;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.Balance;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.SharedEntry;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Entering opening balances, sharing out costs and prizes, and reversing any entry. */
@ApplicationScoped
@Transactional
public class BookEntries {
  /**
   * Money for some players. It gives {@code players} with {@code each} or {@code total}, or else
   * {@code amounts}.
   *
   * @param total shared equally; odd cents go to the first players
   * @param amounts by player; an opening balance is negative for one who owes
   * @param counterparty who is owed the costs, or owes the prizes and opening balances; by default
   *     the club
   * @param competition the night whose statement should take it
   * @param date by default the competition's, or today
   */
  public record NewEntry(
      EntryKind kind,
      @Nullable List<UUID> players,
      @Nullable String each,
      @Nullable String total,
      @Nullable Map<UUID, String> amounts,
      @Nullable UUID counterparty,
      @Nullable UUID competition,
      @Nullable LocalDate date,
      @Nullable String note) {}

  /** Returns the entry's id. */
  public UUID enter(UUID club, NewEntry asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    SharedEntry shared = new SharedEntry(asked.kind());
    List<EntryLine> lines =
        shared.lines(
            Accounts.named(club, "counterparty", asked.counterparty()),
            shares(club, asked, shared));
    UUID competition = asked.competition();
    LocalDate usual = competition == null ? writer.today() : competition(club, competition).date;
    UUID entry = UUID.randomUUID();
    writer.write(
        new BookEvent.Entered(
            entry,
            asked.kind(),
            Dates.check("date", requireNonNullElse(asked.date(), usual)),
            competition,
            keep(writer, asked.note()),
            lines));
    return entry;
  }

  public void reverse(UUID id, String reason, Author author) {
    ClubWriter writer = ClubWriter.open(BookEntryRow.get(id).clubId, author);
    BookEntryRow entry = BookEntryRow.get(id);
    if (entry.reversedAt != null) {
      throw Fault.ALREADY_DONE.because("money.reversed-already");
    }
    if (entry.kind == EntryKind.CARRIED_FORWARD
        && entry.lines().stream().anyMatch(line -> line.statementId != null)) {
      throw Fault.ALREADY_DONE.because("money.carried-already");
    }
    writer.write(new BookEvent.Reversed(id, writer.keepRemark(TypedText.reason("reason", reason))));
    if (entry.kind.section() == Section.PAYMENTS) {
      carryWhatWasPaidAgain(writer, entry);
    }
  }

  static UUID write(
      ClubWriter writer,
      EntryKind kind,
      @Nullable LocalDate date,
      @Nullable String note,
      List<EntryLine> lines) {
    UUID entry = UUID.randomUUID();
    writer.write(
        new BookEvent.Entered(
            entry,
            kind,
            Dates.check("date", requireNonNullElse(date, writer.today())),
            null,
            keep(writer, note),
            lines));
    return entry;
  }

  /** Takes these amounts off their transfers, and leaves them for the next statement. */
  static UUID carry(ClubWriter writer, List<PlannedTransfer> parts) {
    return write(
        writer,
        EntryKind.CARRIED_FORWARD,
        null,
        null,
        parts.stream().flatMap(part -> EntryLine.carrying(part).stream()).toList());
  }

  /**
   * Reversing a payment reopens the transfers that it cleared. If the same payment was recorded
   * again later, as a double entry is, that one has paid them.
   */
  private static void carryWhatWasPaidAgain(ClubWriter writer, BookEntryRow reversed) {
    EntryLine first = reversed.lines().get(0).posted();
    Money paidAgain =
        Money.sum(
            BookLineRow.waiting(writer.club()).stream()
                .filter(
                    booked ->
                        booked.line().seq > reversed.seq
                            && booked.line().section == Section.PAYMENTS
                            && booked.entry().reversedAt == null)
                .map(booked -> booked.line().posted())
                .filter(
                    line ->
                        line.credit().equals(first.credit()) && line.debit().equals(first.debit()))
                .map(EntryLine::amount));
    List<PlannedTransfer> reopened =
        reversed.lines().stream()
            .filter(line -> line.transferId != null)
            .map(
                line ->
                    new PlannedTransfer(
                        requireNonNull(line.transferId),
                        first.credit(),
                        first.debit(),
                        new Money(line.amount)))
            .toList();
    List<PlannedTransfer> parts =
        EntryLine.clearing(new Settlement.Due(first.credit(), first.debit(), paidAgain), reopened)
            .stream()
            .filter(line -> line.transfer() != null)
            .map(
                line ->
                    new PlannedTransfer(
                        requireNonNull(line.transfer()),
                        line.credit(),
                        line.debit(),
                        line.amount()))
            .toList();
    if (!parts.isEmpty()) {
      carry(writer, parts);
    }
  }

  static CompetitionRow competition(UUID club, UUID id) {
    return CompetitionRow.inClub(club, id)
        .orElseThrow(() -> Fault.BAD_VALUE.at("competition", "money.other-competition"));
  }

  private static @Nullable UUID keep(ClubWriter writer, @Nullable String note) {
    return note == null ? null : writer.keepRemark(TypedText.reason("note", note));
  }

  private static List<Balance> shares(UUID club, NewEntry asked, SharedEntry shared) {
    List<UUID> players = requireNonNullElse(asked.players(), List.of());
    Map<UUID, String> amounts = asked.amounts();
    if (Stream.of(asked.each(), asked.total(), amounts).filter(Objects::nonNull).count() != 1
        || (amounts != null && !players.isEmpty())) {
      throw Fault.BAD_VALUE.at("total", "money.one-way-to-share");
    }
    if (amounts != null) {
      return listed(club, amounts, shared);
    }
    ClubPlayers.require(club, "players", players);
    String each = asked.each();
    return each != null
        ? SharedEntry.each(players, Money.paid("each", each))
        : SharedEntry.split(
            players, Money.paid("total", requireNonNull(asked.total())), ClubRow.get(club).coin);
  }

  private static List<Balance> listed(UUID club, Map<UUID, String> amounts, SharedEntry shared) {
    List<Balance> shares = new ArrayList<>();
    amounts.forEach(
        (player, text) -> {
          String field = "amounts." + player;
          PlayerRow.requireMember(club, field, player);
          Money amount =
              Money.signed(text)
                  .filter(shared::allows)
                  .orElseThrow(
                      () ->
                          Fault.BAD_VALUE.at(
                              field,
                              "money.listed-amount",
                              PlayerRow.get(player).label(),
                              Refusal.quote(text)));
          shares.add(new Balance(player, amount));
        });
    return shares;
  }
}
