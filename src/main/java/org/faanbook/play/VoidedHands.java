package org.faanbook.play;

import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.faanbook.game.PlayedHand;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.RevisionRow;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Finds the hand that a request to restore one means. */
public final class VoidedHands {
  private VoidedHands() {}

  /**
   * Returns a voided hand that would have this number if it stood. A phone that undid a hand while
   * offline does not know its id, so without one this is the hand that was voided last.
   */
  public static PlayedHand at(UUID game, int number, @Nullable UUID id) {
    List<HandRow> rows = HandRow.ofGame(game);
    return rows.stream()
        .filter(row -> row.number == null && (id == null || row.id.equals(id)))
        .filter(row -> numberIfRestored(rows, row) == number)
        .max(Comparator.comparingLong(row -> RevisionRow.newestFirst(row.id).get(0).seq))
        .orElseThrow(() -> Fault.NOT_FOUND.because("restore.no-such-hand", number))
        .played();
  }

  public static int numberIfRestored(List<HandRow> ofGame, HandRow voided) {
    return 1
        + (int)
            ofGame.stream().filter(row -> row.number != null && row.place < voided.place).count();
  }
}
