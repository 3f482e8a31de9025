package org.faanbook.signups;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.competition.SignUpEvent;
import org.faanbook.projection.Projection;
import org.faanbook.projection.ProjectionStep;

/** Keeps each player's latest answer for each competition. */
@Singleton
final class SignUpProjection implements Projection {
  @Override
  public String name() {
    return "sign-ups";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> tables() {
    return List.of("sign_up");
  }

  @Override
  public void apply(ProjectionStep step) {
    Event event = step.event();
    if (event instanceof SignUpEvent.Answered answered) {
      SignUpRow row = rowOf(step, answered.competition(), answered.player());
      row.seq = step.logged().seq;
      row.coming = answered.coming();
      row.admitted = false;
      row.feeId = null;
      row.answers++;
    } else if (event instanceof SignUpEvent.Admitted admitted) {
      SignUpRow row = rowOf(step, admitted.competition(), admitted.player());
      row.admitted = true;
      row.feeId = admitted.fee();
    } else if (event instanceof ClubEvent.PlayerErased erased) {
      // Somebody who has left the club must not keep a place from those who wait.
      SignUpRow.ofPlayer(step.club(), erased.player()).stream()
          .filter(row -> !row.admitted)
          .forEach(SignUpRow::delete);
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    for (SignUpRow row : SignUpRow.ofPlayer(step.club(), merged)) {
      SignUpRow kept = rowOf(step, row.competitionId, into);
      if (kept.answers == 0 || prevails(row, kept)) {
        kept.seq = row.seq;
        kept.coming = row.coming;
        kept.admitted = row.admitted;
        kept.feeId = row.feeId;
        kept.answers = row.answers;
      }
      row.delete();
    }
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    // An answer names its player, so undoing an import never withdraws one who has answered.
  }

  /**
   * If both of a merged player's answers are yes, the earlier keeps its place. Otherwise the later
   * one holds.
   */
  private static boolean prevails(SignUpRow one, SignUpRow other) {
    if (one.admitted != other.admitted) {
      return one.admitted;
    }
    return (one.coming && other.coming) ? one.seq < other.seq : one.seq > other.seq;
  }

  private static SignUpRow rowOf(ProjectionStep step, UUID competition, UUID player) {
    return SignUpRow.of(competition, player)
        .orElseGet(
            () -> {
              SignUpRow row = new SignUpRow();
              row.competitionId = competition;
              row.playerId = player;
              row.clubId = step.club();
              row.persist();
              return row;
            });
  }
}
