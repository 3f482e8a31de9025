package org.faanbook.settling;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Coded;

/** A payer's word that they have paid. It is in no balance. */
@Entity
@Table(name = "payment_claim")
public class ClaimRow extends PanacheEntityBase {
  @Id public UUID id;
  public UUID clubId;
  public long seq;
  public UUID payerId;

  /** A player, or the club. */
  public UUID payeeId;

  public BigDecimal amount;
  public Instant claimedAt;

  @Enumerated(EnumType.STRING)
  public ClaimState state = ClaimState.WAITING;

  /** Whether another debt of the payer's has been cleared since, which may have been this money. */
  public boolean paidOtherDebt;

  /** What became of a claim. */
  public enum ClaimState implements Coded {
    WAITING,
    RECORDED,
    DECLINED,
    WITHDRAWN
  }

  static ClaimRow get(UUID club, UUID id) {
    return ClaimRow.<ClaimRow>findByIdOptional(id)
        .filter(row -> row.clubId.equals(club))
        .orElseThrow(NotFound::error);
  }

  /** Oldest first. */
  static List<ClaimRow> waitingIn(UUID club) {
    return list("clubId = ?1 and state = ?2 order by seq", club, ClaimState.WAITING);
  }

  static Optional<ClaimRow> latest(UUID payer, UUID payee) {
    return find("payerId = ?1 and payeeId = ?2 order by seq desc", payer, payee)
        .firstResultOptional();
  }

  boolean isBetween(UUID payer, UUID payee) {
    return payerId.equals(payer) && payeeId.equals(payee);
  }

  boolean involves(UUID player) {
    return payerId.equals(player) || payeeId.equals(player);
  }
}
