package org.faanbook.books;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ClubWriter;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.OpenDebts;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Clearing a debt: by paying it, by writing it off, or by leaving it for the next statement. */
@ApplicationScoped
@Transactional
public class Payments {
  /** Every payment stays in the log for good, and a debt could be recorded a cent at a time. */
  private static final int MAX_A_DAY_BY_A_MEMBER = 100;

  /**
   * A sum from a debtor to a creditor. Both must be sent, so that a forgotten one is never taken
   * for the club.
   *
   * @param transfer the issued transfer that it is for; by default the oldest between the two
   */
  public record NewPayment(
      @JsonProperty(required = true) @Nullable UUID from,
      @JsonProperty(required = true) @Nullable UUID to,
      String amount,
      @Nullable UUID transfer,
      @Nullable String note,
      @Schema(description = "By default today.") @Nullable LocalDate date,
      @Schema(description = "That of the suggested transfer which is being paid.")
          @Nullable String basis) {}

  /** A null payer or payee is the club's own account. Returns the entry's id. */
  public UUID record(
      UUID club, @Nullable UUID from, @Nullable UUID to, String amount, Author author) {
    return record(club, new NewPayment(from, to, amount, null, null, null, null), author);
  }

  public UUID record(UUID club, NewPayment asked, Author author) {
    return clear(ClubWriter.open(club, author), EntryKind.PAYMENT, asked, false);
  }

  /**
   * A member may record only what they received, and no more than the payer is asked to pay them.
   */
  public UUID recordReceived(UUID club, UUID member, NewPayment asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    if (!PlayerRow.accountOf(member).equals(asked.to())) {
      throw Fault.FORBIDDEN.at("to", "money.payee-only");
    }
    long recorded =
        BookEntryRow.count(
            """
        from BookEntryRow b join LoggedEvent e on e.clubId = b.clubId and e.seq = b.seq
        where b.clubId = ?1 and b.kind = ?2 and b.recordedAt > ?3 and e.recordedBy = ?4""",
            club,
            EntryKind.PAYMENT,
            author.clock().instant().minus(Duration.ofDays(1)),
            author.name());
    if (recorded >= MAX_A_DAY_BY_A_MEMBER) {
      throw Fault.LIMIT_REACHED.because("settle.too-many-today", MAX_A_DAY_BY_A_MEMBER);
    }
    return clear(writer, EntryKind.PAYMENT, asked, true);
  }

  /** The creditor bears the loss. */
  public UUID writeOff(UUID club, NewPayment asked, Author author) {
    return clear(ClubWriter.open(club, author), EntryKind.WRITE_OFF, asked, false);
  }

  public UUID carryForward(UUID transfer, Author author) {
    ClubWriter writer = ClubWriter.open(TransferRow.get(transfer).clubId, author);
    PlannedTransfer left = TransferRow.get(transfer).left();
    if (left.amount().signum() == 0) {
      throw Fault.ALREADY_DONE.because("money.transfer-left", left.amount());
    }
    return BookEntries.carry(writer, List.of(left));
  }

  private static UUID clear(
      ClubWriter writer, EntryKind kind, NewPayment asked, boolean onlyIfAsked) {
    UUID club = writer.club();
    Settlement.Due sum =
        new Settlement.Due(
            Accounts.named(club, "from", asked.from()),
            Accounts.named(club, "to", asked.to()),
            Money.paid("amount", asked.amount()));
    if (sum.from().equals(sum.to())) {
      throw Fault.BAD_VALUE.at("to", "money.same-account");
    }
    OpenDebts debts = Outstanding.in(club).debts();
    List<PlannedTransfer> clearable =
        asked.basis() == null
            ? debts.uncleared()
            : new Suggestions(club, debts).clearableOn(asked.basis(), sum.from(), sum.to());
    List<EntryLine> lines =
        EntryLine.clearing(
            sum, asked.transfer() == null ? clearable : List.of(named(asked.transfer(), sum)));
    if (kind == EntryKind.WRITE_OFF) {
      requireOwed(sum, debts);
    } else if (onlyIfAsked) {
      WhoPaysWhom.now(club).requireAsked(sum);
    }
    UUID entry = BookEntries.write(writer, kind, asked.date(), asked.note(), lines);
    List<PlannedTransfer> overtaken = debts.overtakenBy(sum, lines);
    if (!overtaken.isEmpty()) {
      BookEntries.carry(writer, overtaken);
    }
    return entry;
  }

  /** Returns what an account owes, by its balance or by its issued transfers. */
  public static Money owedBy(UUID account, OpenDebts debts) {
    Money issued =
        Money.sum(
            debts.uncleared().stream()
                .filter(each -> each.from().equals(account))
                .map(PlannedTransfer::amount));
    return issued.max(debts.balanceOf(account).negated());
  }

  /** Nobody is let off more than they owe. */
  private static void requireOwed(Settlement.Due sum, OpenDebts debts) {
    Money owed = owedBy(sum.from(), debts);
    if (sum.amount().compareTo(owed) > 0) {
      throw Fault.BAD_VALUE.at("amount", "money.more-than-owed", owed);
    }
  }

  /** Naming the transfer is what stops two organisers from both recording it. */
  private static PlannedTransfer named(UUID transfer, Settlement.Due sum) {
    PlannedTransfer left =
        TransferRow.<TransferRow>findByIdOptional(transfer)
            .map(TransferRow::left)
            .filter(found -> found.from().equals(sum.from()) && found.to().equals(sum.to()))
            .orElseThrow(() -> Fault.BAD_VALUE.at("transfer", "money.other-transfer"));
    if (sum.amount().compareTo(left.amount()) > 0) {
      throw Fault.ALREADY_DONE.at("amount", "money.transfer-left", left.amount());
    }
    return left;
  }
}
