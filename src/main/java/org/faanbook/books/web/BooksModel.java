package org.faanbook.books.web;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.app.PagePath;
import org.faanbook.app.Paged;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Reconciliation;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.projection.Names;
import org.faanbook.projection.Namesakes;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Message;
import org.faanbook.text.StockText;
import org.faanbook.web.Choice;
import org.faanbook.web.Link;
import org.jspecify.annotations.Nullable;

/**
 * The first page of the books: who stands where, what is left to pay, and the statements so far.
 */
public record BooksModel(
    Message unit,
    List<BalanceLine> balances,
    Reconciliation reconciliation,
    List<TransferModel> open,
    Message method,
    List<TransferModel> suggested,
    List<Choice> treasurers,
    List<Choice> nights,
    Paged<StatementCard> statements,
    String settlementQuery) {
  private static final int STATEMENTS_PER_PAGE = 12;
  private static final int NIGHTS_OFFERED = 30;

  /** One account. The club's own has no page. */
  public record BalanceLine(String name, @Nullable String path, Money amount) {}

  /** A statement, and how much it still asks for. */
  public record StatementCard(Link link, LocalDate lastDay, boolean withdrawn, Money left) {}

  static BooksModel of(ClubRow club, BooksQuery query, @Nullable String page, Locale locale) {
    Names names = Names.in(club);
    Outstanding books = Outstanding.in(club.clubId);
    UUID treasurer = query.treasurer(club.clubId);
    WhoPaysWhom plan = WhoPaysWhom.of(club.clubId, books, true, treasurer);
    List<TransferRow> asked = books.open();
    return new BooksModel(
        StatementModel.unit(club.currency),
        books.balances().stream()
            .map(
                each ->
                    new BalanceLine(
                        names.of(each.account()),
                        StatementModel.pathOf(each.account(), club, ""),
                        each.amount()))
            .toList(),
        Reconciliation.of(books.balances()),
        TransferModel.toPay(plan.issued(), names),
        Message.of("plan." + plan.suggestedBy().id()),
        TransferModel.toPay(plan.suggested(), names),
        accounts(club, treasurer),
        choices(CompetitionRow.begun(club.clubId), locale),
        Paged.of(StatementRow.newestFirst(club.clubId), page, STATEMENTS_PER_PAGE)
            .map(
                row ->
                    new StatementCard(
                        link(row),
                        row.lastDay,
                        row.withdrawnAt != null,
                        Money.sum(
                            asked.stream()
                                .filter(open -> open.statementId.equals(row.id))
                                .map(open -> open.left().amount())))),
        "?keepIssued=true" + (treasurer == null ? "" : "&treasurer=" + treasurer));
  }

  static Link link(StatementRow row) {
    return new Link(title(row.number, row.title()), PagePath.statement(row.id));
  }

  static Message title(int number, @Nullable String title) {
    return title == null
        ? Message.of("statement.numbered", number)
        : Message.of("statement.titled", number, StockText.of(title));
  }

  /** The club's own first, then every player by name. One whose name was erased may still owe. */
  static List<Choice> accounts(ClubRow club, @Nullable UUID chosen) {
    Namesakes namesakes = Namesakes.in(club.clubId);
    return Stream.concat(
            Stream.of(new Choice(club.clubId.toString(), club.name, club.clubId.equals(chosen))),
            PlayerRow.ofClub(club.clubId).stream()
                .map(
                    player ->
                        new Choice(
                            player.id.toString(),
                            namesakes.label(player),
                            player.id.equals(chosen)))
                .sorted(Comparator.comparing(Choice::label, Choice.alphabetical())))
        .toList();
  }

  static List<Choice> nights(ClubRow club, Locale locale) {
    return choices(CompetitionRow.newestFirst(club.clubId), locale);
  }

  private static List<Choice> choices(PanacheQuery<CompetitionRow> nights, Locale locale) {
    return nights.range(0, NIGHTS_OFFERED - 1).list().stream()
        .map(
            row ->
                new Choice(
                    row.id.toString(), row.date + " " + StockText.of(row.name).in(locale), false))
        .toList();
  }
}
