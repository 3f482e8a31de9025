package org.faanbook.tournament;

import java.util.UUID;
import org.faanbook.text.Coded;
import org.jspecify.annotations.Nullable;

/**
 * A player's challenge to one hand, game or penalty. Play continues while it is open.
 *
 * @param entry the id of the hand, game or penalty
 * @param rulingText why it was upheld or dismissed; null while it is open
 */
public record Appeal(
    UUID id,
    AppealSubject against,
    UUID entry,
    UUID reasonText,
    AppealOutcome outcome,
    @Nullable UUID rulingText) {
  /** What can be appealed. */
  public enum AppealSubject implements Coded {
    HAND,
    GAME,
    PENALTY
  }

  /** Where an appeal stands. */
  public enum AppealOutcome implements Coded {
    OPEN,
    UPHELD,
    DISMISSED
  }

  public boolean open() {
    return outcome == AppealOutcome.OPEN;
  }

  Appeal decided(boolean upheld, UUID why) {
    return new Appeal(
        id,
        against,
        entry,
        reasonText,
        upheld ? AppealOutcome.UPHELD : AppealOutcome.DISMISSED,
        why);
  }
}
