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
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Settlement;
import org.faanbook.ledger.StatementLine;
import org.faanbook.ledger.Tally;
import org.faanbook.projection.BelongsToClub;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;
import org.jspecify.annotations.Nullable;

/** An issued statement. */
@Entity
@Table(name = "statement")
public class StatementRow extends PanacheEntityBase implements BelongsToClub {
  @Id public UUID id;
  public UUID clubId;
  public long seq;

  /** From 1, within its club. */
  public int number;

  public @Nullable UUID titleText;

  /** Null for a period. */
  public @Nullable UUID competitionId;

  public @Nullable String competitionName;
  public LocalDate lastDay;

  @Enumerated(EnumType.STRING)
  public Settlement.PlanMethod method;

  public Instant issuedAt;

  /** Of the event that issued it, and so of everything before. */
  public String hash;

  /** The entry with which it brought earlier statements' unpaid transfers forward. */
  public @Nullable UUID carryEntryId;

  public @Nullable Instant withdrawnAt;
  public @Nullable UUID reasonText;

  public static StatementRow get(UUID id) {
    return StatementRow.<StatementRow>findByIdOptional(id).orElseThrow(NotFound::error);
  }

  public static PanacheQuery<StatementRow> newestFirst(UUID club) {
    return find("clubId = ?1 order by number desc", club);
  }

  /** Those that have not been withdrawn, oldest first. */
  public static List<StatementRow> standing(UUID club) {
    return list("clubId = ?1 and withdrawnAt is null order by number", club);
  }

  /** Those that stand and that a player is on, newest first. */
  public static List<StatementRow> naming(UUID club, List<UUID> aliases) {
    return list(
        """
        from StatementRow s where s.clubId = ?1 and s.withdrawnAt is null and (
          s.id in (select l.statementId from StatementLineRow l where l.clubId = ?1 and l.accountId in ?2)
          or s.id in (select t.statementId from TransferRow t where t.clubId = ?1 and (t.payerId in ?2 or t.payeeId in ?2)))
        order by s.number desc""",
        club,
        aliases);
  }

  /** As it was typed, or else the name that its competition had at the time. */
  public @Nullable String title() {
    return titleText == null ? competitionName : KeptText.read(titleText);
  }

  /** Only the latest can be withdrawn, because a later one builds on what this one took. */
  public boolean isLatest() {
    return withdrawnAt == null
        && count("clubId = ?1 and number > ?2 and withdrawnAt is null", clubId, number) == 0;
  }

  /** Why it was withdrawn, if it was. */
  public @Nullable String reason() {
    return reasonText == null ? null : KeptText.read(reasonText);
  }

  /** Two players who have been merged since share a line. */
  public List<StatementLine> lines() {
    Tally tally = new Tally();
    for (StatementLineRow row : StatementLineRow.<StatementLineRow>list("statementId", id)) {
      StatementLine line = row.line();
      Section.ALL.forEach(
          section -> tally.add(PlayerRow.accountOf(line.account()), section, line.in(section)));
    }
    return tally.lines();
  }

  @Override
  public UUID club() {
    return clubId;
  }
}
