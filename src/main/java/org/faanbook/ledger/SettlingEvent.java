package org.faanbook.ledger;

import java.util.List;
import java.util.UUID;
import org.faanbook.club.Event;
import org.jspecify.annotations.Nullable;

/** What members tell each other about paying. None of it moves a balance. */
public sealed interface SettlingEvent extends Event {
  /**
   * A player said how they like to be paid.
   *
   * @param noteText null if they no longer say
   */
  record PayBySet(UUID player, @Nullable UUID noteText) implements SettlingEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /**
   * A player said that they have paid. The next payment that is recorded between the two ends the
   * claim.
   */
  record PaymentClaimed(UUID claim, UUID from, UUID to, Money amount) implements SettlingEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(from, to);
    }
  }

  /**
   * A claim ended without a payment.
   *
   * @param declined true if the money has not arrived, and false if the payer took the claim back
   */
  record ClaimDropped(UUID claim, boolean declined) implements SettlingEvent {}
}
