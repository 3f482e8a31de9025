package org.faanbook.signups;

import java.time.Instant;
import java.util.UUID;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.signups.SignUpList.Line;
import org.faanbook.text.Message;
import org.faanbook.web.CompetitionModel;
import org.jspecify.annotations.Nullable;

/**
 * A competition that lies ahead, and where one reader stands on its list.
 *
 * @param open whether members may answer now
 * @param own null if the reader is no member, or has not answered
 */
public record SignUpModel(
    CompetitionModel competition,
    boolean open,
    boolean full,
    Message headline,
    @Nullable Line own) {

  /** Returns the model for a reader who has not answered. */
  public static SignUpModel of(CompetitionRow row, SignUpList list) {
    return new SignUpModel(
        CompetitionModel.of(row),
        SignUps.isOpen(row, Instant.now()),
        list.full(),
        list.headline(),
        null);
  }

  public SignUpModel forPlayer(SignUpList list, UUID player) {
    return new SignUpModel(competition, open, full, headline, list.lineOf(player).orElse(null));
  }

  public boolean saidYes() {
    return own != null && own.status() != SignUpStatus.NOT_COMING;
  }

  public boolean saidNo() {
    return own != null && !saidYes();
  }

  /** Whether saying no would give up a place that could not simply be taken again. */
  public boolean muchToLose() {
    return own != null && saidYes() && (full || own.admitted());
  }

  public Message standing() {
    if (own == null) {
      return Message.of(open ? "signup.are-you-coming" : "signup.no-answer");
    }
    return switch (own.status()) {
      case COMING -> Message.of("signup.you-are-coming");
      case WAITING -> Message.of("signup.you-wait", own.number());
      case NOT_COMING -> Message.of("signup.you-are-not-coming");
    };
  }
}
