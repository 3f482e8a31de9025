package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.PlannedTransfer;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;

/** A transfer on an issued statement, and what has become of it. */
@Entity
@Table(name = "planned_transfer")
public class TransferRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public UUID statementId;
  public long seq;
  public int line;
  public UUID payerId;
  public UUID payeeId;
  public BigDecimal amount;
  public BigDecimal paid = BigDecimal.ZERO;
  public BigDecimal writtenOff = BigDecimal.ZERO;
  public BigDecimal carried = BigDecimal.ZERO;
  public boolean withdrawn;

  public static TransferRow get(UUID id) {
    return TransferRow.<TransferRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static List<TransferRow> ofStatement(UUID statement) {
    return list("statementId = ?1 order by line", statement);
  }

  /** Those with something left to pay, oldest first. */
  public static List<TransferRow> uncleared(UUID club) {
    return TransferRow.<TransferRow>list(
            "clubId = ?1 and amount > paid + writtenOff + carried order by seq, line", club)
        .stream()
        .filter(row -> row.left().amount().signum() > 0)
        .toList();
  }

  /** Nothing is left on a withdrawn statement, or between two players who turned out to be one. */
  public PlannedTransfer left() {
    UUID from = PlayerRow.accountOf(payerId);
    UUID to = PlayerRow.accountOf(payeeId);
    return new PlannedTransfer(
        id,
        from,
        to,
        withdrawn || from.equals(to)
            ? Money.ZERO
            : new Money(amount.subtract(paid).subtract(writtenOff).subtract(carried)));
  }

  void clear(EntryKind how, Money part) {
    switch (how) {
      case PAYMENT -> paid = paid.add(part.amount());
      case WRITE_OFF -> writtenOff = writtenOff.add(part.amount());
      case CARRIED_FORWARD -> carried = carried.add(part.amount());
      default -> throw new IllegalStateException(how + " clears no transfer");
    }
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
