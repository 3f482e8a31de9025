package org.faanbook.settling;

import java.time.ZonedDateTime;
import java.util.UUID;
import org.faanbook.ledger.Money;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;

/** A claim that waits to be confirmed, with its two parties' names. */
public record ClaimModel(
    UUID id, UUID club, String payer, String payee, Money amount, ZonedDateTime at) {

  static ClaimModel of(ClaimRow row, ClubRow club) {
    return new ClaimModel(
        row.id,
        row.clubId,
        nameOf(row.payerId, club),
        nameOf(row.payeeId, club),
        new Money(row.amount),
        row.claimedAt.atZone(club.timeZone));
  }

  static String nameOf(UUID account, ClubRow club) {
    return account.equals(club.clubId) ? club.name : PlayerRow.get(account).label();
  }
}
