package org.faanbook.settling;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.UUID;
import org.faanbook.books.Accounts;
import org.faanbook.ledger.Money;
import org.jspecify.annotations.Nullable;

/**
 * A payer's word that they have paid, and what became of it.
 *
 * @param to null for the club's own account
 */
public record PaymentClaimView(
    UUID id,
    UUID from,
    @JsonInclude @Nullable UUID to,
    Money amount,
    ClaimRow.ClaimState state,
    Instant claimedAt) {
  static PaymentClaimView of(ClaimRow row) {
    return new PaymentClaimView(
        row.id,
        row.payerId,
        Accounts.player(row.payeeId, row.clubId),
        new Money(row.amount),
        row.state,
        row.claimedAt);
  }
}
