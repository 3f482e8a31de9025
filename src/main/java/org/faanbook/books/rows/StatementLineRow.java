package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.StatementLine;

/** One account's figures on an issued statement. */
@Entity
@Table(name = "statement_line")
@IdClass(StatementLineRow.PrimaryKey.class)
public class StatementLineRow extends PanacheEntityBase {
  @Id public UUID statementId;
  @Id public UUID accountId;
  public UUID clubId;
  public BigDecimal broughtForward;
  public BigDecimal play;
  public BigDecimal adjustments;
  public BigDecimal entries;
  public BigDecimal payments;

  /** One row for each account on each statement. */
  public record PrimaryKey(UUID statementId, UUID accountId) {}

  static void add(StatementRow statement, StatementLine line) {
    StatementLineRow row = new StatementLineRow();
    row.statementId = statement.id;
    row.accountId = line.account();
    row.clubId = statement.clubId;
    row.broughtForward = line.broughtForward().amount();
    row.play = line.play().amount();
    row.adjustments = line.adjustments().amount();
    row.entries = line.entries().amount();
    row.payments = line.payments().amount();
    row.persist();
  }

  StatementLine line() {
    return new StatementLine(
        accountId,
        new Money(broughtForward),
        new Money(play),
        new Money(adjustments),
        new Money(entries),
        new Money(payments));
  }
}
