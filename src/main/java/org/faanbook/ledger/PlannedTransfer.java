package org.faanbook.ledger;

import java.util.UUID;

/** A payment that an issued statement asks for, or the part of it that is still unpaid. */
public record PlannedTransfer(UUID id, UUID from, UUID to, Money amount) {
  public Settlement.Due due() {
    return new Settlement.Due(from, to, amount);
  }
}
