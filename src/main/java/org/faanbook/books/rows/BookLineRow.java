package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.faanbook.ledger.Coverage;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Taken;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Queries;
import org.jspecify.annotations.Nullable;

/**
 * A line of an entry, or of its reversal. It clears part of a transfer, or is on a statement, or
 * waits for one.
 */
@Entity
@Table(name = "book_line")
@IdClass(BookLineRow.PrimaryKey.class)
public class BookLineRow extends PanacheEntityBase {
  private static final String WITH_ENTRY =
      "select l, e from BookLineRow l join BookEntryRow e on e.id = l.entryId where ";
  private static final String WAITING = "l.transferId is null and l.statementId is null";

  @Id public UUID clubId;
  @Id public long seq;
  @Id public int line;
  public UUID entryId;

  @Enumerated(EnumType.STRING)
  public Section section;

  public boolean reversal;
  public UUID debitId;
  public UUID creditId;
  public BigDecimal amount;
  public @Nullable UUID transferId;
  public @Nullable UUID statementId;

  /** An event, and a line of it. */
  public record PrimaryKey(UUID clubId, long seq, int line) {}

  /** A line with its entry. */
  public record Booked(BookLineRow line, BookEntryRow entry) {
    public boolean isWithin(Coverage coverage) {
      return coverage.takes(entry.kind, line.section, entry.date, entry.competitionId);
    }
  }

  /**
   * What one account has paid another.
   *
   * @param looseLines how many of the lines cleared no transfer
   */
  public record PaidBetween(UUID from, UUID to, BigDecimal amount, Long lines, Long looseLines) {}

  /** Those that are on no statement yet. */
  public static List<Booked> waiting(UUID club) {
    return booked("l.clubId = ?1 and " + WAITING, club);
  }

  /** An account's lines on a statement, or without one those that wait. */
  public static List<Booked> ofAccounts(List<UUID> aliases, @Nullable UUID statement) {
    String theirs = "(l.debitId in ?1 or l.creditId in ?1) and ";
    return statement == null
        ? booked(theirs + WAITING, aliases)
        : booked(theirs + "l.statementId = ?2", aliases, statement);
  }

  /** Those of some of a club's events. */
  public static List<Booked> between(UUID club, long firstSeq, long lastSeq) {
    return booked("l.clubId = ?1 and l.seq between ?2 and ?3", club, firstSeq, lastSeq);
  }

  /** The events that have lines, oldest first. */
  public static List<Long> events(UUID club) {
    return Panache.getEntityManager()
        .createQuery(
            "select seq from BookLineRow where clubId = ?1 and line = 1 order by seq", Long.class)
        .setParameter(1, club)
        .getResultList();
  }

  /** With the accounts as they are now, after any merges. */
  public EntryLine posted() {
    return new EntryLine(
        PlayerRow.accountOf(debitId), PlayerRow.accountOf(creditId), new Money(amount), transferId);
  }

  public static BookLineRow of(UUID club, Taken.TakenLine taken) {
    return BookLineRow.<BookLineRow>findByIdOptional(
            new PrimaryKey(club, taken.event(), taken.line()))
        .orElseThrow(NotFound::error);
  }

  /**
   * Every payment and write-off of the club, with their reversals, summed for each pair of
   * accounts.
   */
  public static List<PaidBetween> paidBetween(UUID club) {
    return Queries.of(
            """
        select l.creditId, l.debitId, sum(l.amount), count(*), count(*) - count(l.transferId)
        from BookLineRow l join BookEntryRow e on e.id = l.entryId
        where l.clubId = ?1 and e.kind in (?2, ?3) group by l.creditId, l.debitId""",
            PaidBetween.class,
            club,
            EntryKind.PAYMENT,
            EntryKind.WRITE_OFF)
        .getResultList();
  }

  /** Leaves this line with a part of its amount. The rest becomes a new line of the same event. */
  void splitOff(Money part) {
    BookLineRow rest = new BookLineRow();
    rest.clubId = clubId;
    rest.seq = seq;
    rest.line = (int) count("clubId = ?1 and seq = ?2", clubId, seq) + 1;
    rest.entryId = entryId;
    rest.section = section;
    rest.reversal = reversal;
    rest.debitId = debitId;
    rest.creditId = creditId;
    rest.amount = amount.subtract(part.amount());
    rest.persist();
    amount = part.amount();
  }

  public Taken.TakenLine whole() {
    return new Taken.TakenLine(seq, line, new Money(amount));
  }

  private static List<Booked> booked(String where, Object... parameters) {
    return Queries.of(WITH_ENTRY + where + " order by l.seq, l.line", Booked.class, parameters)
        .getResultList();
  }
}
