package org.faanbook.competition;

import java.time.LocalDate;
import java.util.UUID;
import org.faanbook.club.Event;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Rules;
import org.jspecify.annotations.Nullable;

/** A correction to a competition as a whole. */
public sealed interface CompetitionEvent extends Event {
  UUID competition();

  /**
   * Some of its terms were changed, and those that are null stay as they were. New rules are
   * followed by a {@link org.faanbook.game.GameEvent.Repriced} for the hands that they change.
   */
  record Amended(
      UUID competition,
      UUID reasonText,
      @Nullable UUID nameText,
      @Nullable LocalDate date,
      @Nullable Stake stake,
      @Nullable Rules rules)
      implements CompetitionEvent {}

  /** It counts for nobody, and cannot be changed until it is restored. */
  record Voided(UUID competition, UUID reasonText) implements CompetitionEvent {}

  /** It counts again, apart from any games that were voided one by one. */
  record Restored(UUID competition, @Nullable UUID reasonText) implements CompetitionEvent {}
}
