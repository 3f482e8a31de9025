package org.faanbook.settling;

import java.time.ZonedDateTime;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.Names;

/** A claim that waits to be confirmed, with its two parties' names. */
public record ClaimModel(
    UUID id, UUID club, String payer, String payee, Money amount, ZonedDateTime at) {
  static ClaimModel of(ClaimRow row, Names names) {
    return new ClaimModel(
        row.id,
        row.clubId,
        names.of(row.payerId),
        names.of(row.payeeId),
        new Money(row.amount),
        row.claimedAt.atZone(ClubRow.get(row.clubId).timeZone));
  }
}
