package org.faanbook.journal;

import java.util.List;
import org.faanbook.competition.SignUpEvent;

/** The events of announcing a competition and signing up for it. */
final class SignUpEventTypes {
  static final List<EventType<?>> ALL =
      List.of(
          EventType.current("competition-announced", 1, SignUpEvent.Announced.class),
          EventType.current("night-repeated", 1, SignUpEvent.Repeated.class),
          EventType.current("sign-up-answered", 1, SignUpEvent.Answered.class),
          EventType.current("sign-up-admitted", 1, SignUpEvent.Admitted.class));

  private SignUpEventTypes() {}
}
