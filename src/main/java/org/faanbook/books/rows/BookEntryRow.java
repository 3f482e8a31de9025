package org.faanbook.books.rows;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.journal.KeptText;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.EntryLine;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.jspecify.annotations.Nullable;

/** A payment, or another entry of money. */
@Entity
@Table(name = "book_entry")
public class BookEntryRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public long seq;

  @Enumerated(EnumType.STRING)
  public EntryKind kind;

  public LocalDate date;
  public @Nullable UUID competitionId;
  public @Nullable UUID noteText;
  public Instant recordedAt;
  public @Nullable Instant reversedAt;
  public @Nullable UUID reasonText;

  public static BookEntryRow get(UUID id) {
    return BookEntryRow.<BookEntryRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static PanacheQuery<BookEntryRow> newestFirst(UUID club) {
    return find("clubId = ?1 order by seq desc", club);
  }

  public static PanacheQuery<BookEntryRow> payments(UUID club) {
    return find("clubId = ?1 and kind = ?2 order by seq desc", club, EntryKind.PAYMENT);
  }

  public static boolean anyPaymentSince(UUID club, long seq) {
    return count(
            "clubId = ?1 and seq > ?2 and kind in ?3 and reversedAt is null",
            club,
            seq,
            List.of(EntryKind.PAYMENT, EntryKind.WRITE_OFF))
        > 0;
  }

  /** As it was recorded, without any reversal. */
  public List<BookLineRow> lines() {
    return BookLineRow.list("entryId = ?1 and reversal = false order by line", id);
  }

  /** The lines that make up its amount. A debt carried forward has two, and counts once. */
  public List<EntryLine> counted() {
    return lines().stream()
        .filter(row -> kind != EntryKind.CARRIED_FORWARD || row.line % 2 == 0)
        .map(BookLineRow::posted)
        .toList();
  }

  public @Nullable String note() {
    return noteText == null ? null : KeptText.read(noteText);
  }

  public @Nullable String reason() {
    return reasonText == null ? null : KeptText.read(reasonText);
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
