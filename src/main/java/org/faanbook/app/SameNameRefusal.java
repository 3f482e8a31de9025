package org.faanbook.app;

import java.util.List;
import java.util.UUID;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Refuses a typed name until its sender says whether it is a player whom the club already has. */
public final class SameNameRefusal extends Refusal {
  private static final long serialVersionUID = 1L;

  private final transient SameNameQuestion question;

  /** A typed name, and the players whom it may mean. */
  public record SameNameQuestion(String name, List<SameNamePlayer> players) {}

  /**
   * A player of that name.
   *
   * @param id null for a player whom the refused request itself would add
   * @param label their name, numbered if they have a namesake
   * @param here whether they are already present or entered
   */
  public record SameNamePlayer(@Nullable UUID id, String label, boolean here) {}

  SameNameRefusal(String field, SameNameQuestion question) {
    super(Fault.SAME_NAME, field, Message.of("player.same-name", question.name()));
    this.question = question;
  }

  public SameNameQuestion question() {
    return question;
  }
}
