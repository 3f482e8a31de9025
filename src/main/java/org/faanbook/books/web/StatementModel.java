package org.faanbook.books.web;

import java.util.List;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.books.Statements;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Reconciliation;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.StatementLine;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** A statement's figures, issued or not, with only the columns that hold any. */
public record StatementModel(
    Message unit,
    List<Section> columns,
    List<AccountLine> lines,
    List<Money> sums,
    Reconciliation reconciliation,
    Message method,
    List<TransferModel> transfers) {
  /** One account. The club's own has no page. */
  public record AccountLine(String name, @Nullable String path, List<Part> parts, Money total) {}

  /** One account's figure in one column. */
  public record Part(Section section, Money amount) {}

  static StatementModel draft(ClubRow club, Statements.Draft draft) {
    Names names = Names.in(club);
    return of(
        club,
        draft.lines(),
        "",
        draft.plan().method(),
        TransferModel.toPay(
            draft.asked().transfers().stream()
                .map(due -> new WhoPaysWhom.ToPay(null, due, ""))
                .toList(),
            names),
        names);
  }

  static StatementModel issued(ClubRow club, StatementRow row) {
    Outstanding books = Outstanding.in(club.clubId);
    Names names = Names.in(club);
    return of(
        club,
        row.lines(),
        row.withdrawnAt == null ? "?statement=" + row.id : "",
        row.method,
        TransferRow.ofStatement(row.id).stream()
            .map(each -> TransferModel.issued(each, books, names))
            .sorted(TransferModel.BY_PAYER)
            .toList(),
        names);
  }

  static Message unit(@Nullable String currency) {
    return Message.of("books.unit", currency == null ? Message.of("sheet.points") : currency);
  }

  static @Nullable String pathOf(UUID account, ClubRow club, String query) {
    return account.equals(club.clubId) ? null : PagePath.player(account) + "/statement" + query;
  }

  private static StatementModel of(
      ClubRow club,
      List<StatementLine> lines,
      String query,
      Settlement.PlanMethod method,
      List<TransferModel> transfers,
      Names names) {
    List<Section> columns =
        Section.ALL.stream()
            .filter(section -> lines.stream().anyMatch(line -> line.in(section).signum() != 0))
            .toList();
    return new StatementModel(
        unit(club.currency),
        columns,
        lines.stream()
            .map(
                line ->
                    new AccountLine(
                        names.of(line.account()),
                        pathOf(line.account(), club, query),
                        columns.stream()
                            .map(section -> new Part(section, line.in(section)))
                            .toList(),
                        line.total()))
            .toList(),
        columns.stream()
            .map(section -> Money.sum(lines.stream().map(line -> line.in(section))))
            .toList(),
        Reconciliation.of(lines.stream().map(StatementLine::balance).toList()),
        Message.of("plan." + method.id()),
        transfers);
  }
}
