package org.faanbook.journal;

import java.util.List;
import org.faanbook.competition.DisputeEvent;
import org.faanbook.ledger.SettlingEvent;

/** The events of members questioning hands and settling with each other. */
final class SettlingEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("dispute-opened", 1, DisputeEvent.Opened.class),
          EventType.current("dispute-decided", 1, DisputeEvent.Decided.class),
          EventType.current("pay-by-set", 1, SettlingEvent.PayBySet.class),
          EventType.current("payment-claimed", 1, SettlingEvent.PaymentClaimed.class),
          EventType.current("payment-claim-dropped", 1, SettlingEvent.ClaimDropped.class));

  private SettlingEventTypes() {}
}
