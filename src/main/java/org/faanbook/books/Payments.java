package org.faanbook.books;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.faanbook.app.ClubWriter;
import org.faanbook.books.rows.Outstanding;
import org.faanbook.books.rows.TransferRow;
import org.faanbook.journal.Author;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.ledger.Settlement;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Clearing a debt: by paying it, by writing it off, or by leaving it for the next statement. */
@ApplicationScoped
@Transactional
public class Payments {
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
      @Nullable String note) {}

  /** A null payer or payee is the club's own account. Returns the entry's id. */
  public UUID record(
      UUID club, @Nullable UUID from, @Nullable UUID to, String amount, Author author) {
    return record(club, new NewPayment(from, to, amount, null, null), author);
  }

  public UUID record(UUID club, NewPayment asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    return BookEntries.write(writer, EntryKind.PAYMENT, asked.note(), lines(club, asked));
  }

  /** The creditor bears the loss. Nobody is let off more than they owe. */
  public UUID writeOff(UUID club, NewPayment asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    List<EntryLine> lines = lines(club, asked);
    Money issued =
        Money.sum(lines.stream().filter(line -> line.transfer() != null).map(EntryLine::amount));
    Money owed =
        Collections.max(
            List.of(issued, Outstanding.in(club).balanceOf(lines.get(0).credit()).negated()));
    if (Money.paid("amount", asked.amount()).compareTo(owed) > 0) {
      throw Fault.BAD_VALUE.at("amount", "money.more-than-owed", owed);
    }
    return BookEntries.write(writer, EntryKind.WRITE_OFF, asked.note(), lines);
  }

  public UUID carryForward(UUID transfer, Author author) {
    ClubWriter writer = ClubWriter.open(TransferRow.get(transfer).clubId, author);
    PlannedTransfer left = TransferRow.get(transfer).left();
    if (left.amount().signum() == 0) {
      throw Fault.ALREADY_DONE.because("money.transfer-left", left.amount());
    }
    return BookEntries.write(writer, EntryKind.CARRIED_FORWARD, null, EntryLine.carrying(left));
  }

  private static List<EntryLine> lines(UUID club, NewPayment asked) {
    Settlement.Due sum =
        new Settlement.Due(
            Accounts.named(club, "from", asked.from()),
            Accounts.named(club, "to", asked.to()),
            Money.paid("amount", asked.amount()));
    if (sum.from().equals(sum.to())) {
      throw Fault.BAD_VALUE.at("to", "money.same-account");
    }
    UUID transfer = asked.transfer();
    return EntryLine.clearing(
        sum,
        transfer == null
            ? TransferRow.open(club).stream().map(TransferRow::left).toList()
            : List.of(named(transfer, sum)));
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
