package org.faanbook.books;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubWriter;
import org.faanbook.app.Dates;
import org.faanbook.app.OpenDisputes;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.PlayOnStatements;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.OpenDebts;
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
  private final OpenDisputes disputes;

  Statements(OpenDisputes disputes) {
    this.disputes = disputes;
  }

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
      @Nullable UUID treasurer,
      @Schema(description = "The preview's. If its figures have changed since, nothing is issued.")
          @Nullable String basis) {
    public NewStatement(
        @Nullable String title,
        @Nullable UUID competition,
        @Nullable LocalDate through,
        @Nullable UUID treasurer) {
      this(title, competition, through, treasurer, null);
    }
  }

  /**
   * A statement as it would be issued now.
   *
   * @param carried what earlier statements still ask for, which closing a period brings forward
   */
  public record Draft(
      Coverage coverage,
      Taken taken,
      List<StatementLine> lines,
      Settlement plan,
      List<PlannedTransfer> carried,
      OpenDebts debts) {
    public boolean issuable() {
      return !lines.isEmpty() || !carried.isEmpty();
    }

    /**
     * The plan without the transfers between players who are square, which nobody will be asked
     * for.
     */
    public Settlement asked() {
      return new Settlement(plan.transfers().stream().filter(debts::asks).toList(), plan.method());
    }

    public String basis() {
      return Basis.of(coverage, lines, plan, carried);
    }
  }

  public Draft draft(UUID club, NewStatement asked) {
    Coverage coverage = coverage(club, asked);
    OpenDebts debts = Outstanding.in(club).debts();
    List<PlannedTransfer> carried =
        debts.uncleared().stream()
            .filter(
                transfer ->
                    coverage.closes(
                        StatementRow.get(TransferRow.get(transfer.id()).statementId).lastDay))
            .toList();
    Taken taken = new Waiting(club, coverage).take(carried);

    Tally tally = new Tally();
    PlayOnStatements.tally(club, taken.competitions(), tally);
    for (Taken.TakenLine each : taken.lines()) {
      BookLineRow row = BookLineRow.of(club, each);
      tally.move(row.posted().debit(), row.posted().credit(), row.section, each.amount());
    }
    carried.forEach(
        left -> tally.move(left.from(), left.to(), Section.BROUGHT_FORWARD, left.amount()));
    List<StatementLine> lines = tally.lines();
    UUID treasurer =
        asked.treasurer() == null ? null : Accounts.named(club, "treasurer", asked.treasurer());
    return new Draft(
        coverage,
        taken,
        lines,
        Settlement.of(lines.stream().map(StatementLine::balance).toList(), treasurer),
        carried,
        debts);
  }

  /** Counts the undecided disputes and appeals about the play that a statement would take. */
  public int openDisputes(UUID club, Draft draft) {
    return disputes.countIn(club, draft.taken().competitions());
  }

  /** Returns the statement's id. */
  public UUID issue(UUID club, NewStatement asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    Draft draft = draft(club, asked);
    Basis.require(asked.basis(), draft::basis);
    if (!draft.issuable()) {
      throw Fault.NOTHING_TO_SETTLE.because("statement.nothing");
    }
    Taken taken = draft.carried().isEmpty() ? draft.taken() : bringForward(writer, draft);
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
            taken));
    return statement;
  }

  public void withdraw(UUID id, String reason, Author author) {
    ClubWriter writer = ClubWriter.open(StatementRow.get(id).clubId, author);
    StatementRow statement = StatementRow.get(id);
    if (statement.withdrawnAt != null) {
      throw Fault.ALREADY_DONE.because("statement.withdrawn-already");
    }
    if (!statement.isLatest()) {
      throw Fault.OUT_OF_TURN.because("statement.not-latest");
    }
    String why = TypedText.reason("reason", reason);
    writer.write(new BookEvent.Withdrawn(id, writer.keepRemark(why)));
    // The earlier transfers come back only if nothing has been paid since, because a payment may
    // have been for them.
    if (statement.carryEntryId != null
        && !BookEntryRow.anyPaymentSince(writer.club(), statement.seq)) {
      writer.write(new BookEvent.Reversed(statement.carryEntryId, writer.keepRemark(why)));
    }
  }

  private static Taken bringForward(ClubWriter writer, Draft draft) {
    UUID entry = BookEntries.carry(writer, draft.carried());
    Stream<Taken.TakenLine> brought =
        BookEntryRow.get(entry).lines().stream()
            .filter(line -> line.transferId == null)
            .map(BookLineRow::whole);
    return new Taken(
        draft.taken().competitions(),
        Stream.concat(draft.taken().lines().stream(), brought).toList(),
        entry);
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
