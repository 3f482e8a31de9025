package org.faanbook.books;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.books.rows.ByCoverage;
import org.faanbook.books.rows.PlayOnStatements;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.StatementLine;
import org.faanbook.ledger.Taken;
import org.faanbook.ledger.Tally;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Settling a night, and closing a period. */
@ApplicationScoped
@Transactional
public class Statements {
  /**
   * With a competition it settles that night; without, it closes a period.
   *
   * @param through the period's last day; by default everything so far is taken
   * @param treasurer whom everyone settles with: a player, or the club's id; by default the fewest
   *     transfers are planned
   */
  public record NewStatement(
      @Nullable String title,
      @Nullable UUID competition,
      @Nullable LocalDate through,
      @Nullable UUID treasurer) {}

  /**
   * A statement as it would be issued now.
   *
   * @param carried what earlier statements still ask for, which closing a period brings forward
   */
  public record Draft(
      Coverage coverage,
      List<StatementLine> lines,
      Settlement plan,
      List<PlannedTransfer> carried) {
    public boolean issuable() {
      return !lines.isEmpty() || !carried.isEmpty();
    }
  }

  public Draft draft(UUID club, NewStatement asked) {
    Coverage coverage = coverage(club, asked);
    Tally tally = new Tally();
    Taken taken = ByCoverage.taken(club, coverage);
    PlayOnStatements.tally(club, taken.competitions(), tally);
    for (Taken.TakenLine each : taken.lines()) {
      BookLineRow row = BookLineRow.of(club, each);
      tally.move(row.posted().debit(), row.posted().credit(), row.section, each.amount());
    }
    List<PlannedTransfer> carried =
        TransferRow.open(club).stream()
            .filter(row -> coverage.closes(StatementRow.get(row.statementId).lastDay))
            .map(TransferRow::left)
            .toList();
    carried.forEach(
        left -> tally.move(left.from(), left.to(), Section.BROUGHT_FORWARD, left.amount()));
    List<StatementLine> lines = tally.lines();
    UUID treasurer =
        asked.treasurer() == null ? null : Accounts.named(club, "treasurer", asked.treasurer());
    return new Draft(
        coverage,
        lines,
        Settlement.of(lines.stream().map(StatementLine::balance).toList(), treasurer),
        carried);
  }

  /** Returns the statement's id. */
  public UUID issue(UUID club, NewStatement asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    Draft draft = draft(club, asked);
    if (!draft.issuable()) {
      throw Fault.NOTHING_TO_SETTLE.because("statement.nothing");
    }
    if (!draft.carried().isEmpty()) {
      BookEntries.write(
          writer,
          EntryKind.CARRIED_FORWARD,
          null,
          draft.carried().stream().flatMap(left -> EntryLine.carrying(left).stream()).toList());
    }
    UUID competition = asked.competition();
    String title = asked.title();
    UUID statement = UUID.randomUUID();
    writer.write(
        new BookEvent.Issued(
            statement,
            title == null ? null : writer.keepRemark(TypedText.name("title", title)),
            draft.coverage(),
            competition == null
                ? requireNonNullElse(asked.through(), writer.today())
                : CompetitionRow.get(competition).date,
            draft.lines(),
            draft.plan().method(),
            draft.plan().transfers().stream()
                .map(
                    due ->
                        new PlannedTransfer(UUID.randomUUID(), due.from(), due.to(), due.amount()))
                .toList(),
            ByCoverage.taken(club, draft.coverage())));
    return statement;
  }

  private static Coverage coverage(UUID club, NewStatement asked) {
    UUID competition = asked.competition();
    LocalDate through = asked.through();
    if (competition != null && through != null) {
      throw Fault.BAD_VALUE.at("through", "statement.night-or-period");
    }
    return new Coverage(
        competition == null ? null : BookEntries.competition(club, competition).id,
        through == null ? null : Dates.check("through", through));
  }
}
