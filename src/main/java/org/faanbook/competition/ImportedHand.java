package org.faanbook.competition;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * A hand from a sheet, with its amounts as they were recorded. It has no winds and no tiles.
 *
 * @param row the number of its row in the sheet
 * @param wholeGame whether it holds the totals of a whole game instead of one hand
 * @param game which of its night's games it belongs to, from 1; null for a whole game, and for a
 *     hand that release 0.1.0 imported
 */
public record ImportedHand(
    int row,
    List<Outcome> outcomes,
    @Nullable Integer faan,
    boolean wholeGame,
    @Nullable Integer game) {
  /** Makes a hand whose game has no number. */
  public ImportedHand(int row, List<Outcome> outcomes, @Nullable Integer faan, boolean wholeGame) {
    this(row, outcomes, faan, wholeGame, null);
  }

  /** One player's part in it. */
  public record Outcome(UUID player, Points points, Part part, boolean firstOfGame) {}

  /**
   * Adds these hands to each account's form. If a hand's points do not sum to zero, the club's own
   * account takes the difference.
   */
  public static void addTo(Map<UUID, Form> forms, List<ImportedHand> hands, UUID club) {
    for (ImportedHand hand : hands) {
      for (Outcome each : hand.outcomes) {
        forms.merge(
            each.player,
            new Form(
                each.points,
                one(each.firstOfGame),
                one(!hand.wholeGame),
                one(each.part.wins()),
                one(each.part == Part.SELF_DREW),
                one(each.part == Part.DEALT_IN)),
            Form::plus);
      }
      if (hand.clubShare().signum() != 0) {
        forms.merge(club, new Form(hand.clubShare(), 0, 0, 0, 0, 0), Form::plus);
      }
    }
  }

  public Points clubShare() {
    return outcomes.stream().map(Outcome::points).reduce(Points.ZERO, Points::plus).negated();
  }

  private static int one(boolean counts) {
    return counts ? 1 : 0;
  }
}
