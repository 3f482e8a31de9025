package org.faanbook.imports.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.faanbook.competition.ImportedHand;
import org.jspecify.annotations.Nullable;

/**
 * A player's game is counted at their first hand in it. When the import that had that hand is
 * undone and a later import continued the game, the count passes to their first hand that is left.
 */
public final class GameStarts {
  private final UnaryOperator<UUID> accountOf;
  private final Set<Seat> lost = new HashSet<>();
  private final Set<Seat> seen = new HashSet<>();

  /** A player in one game of a night. Release 0.1.0 gave its games no numbers. */
  private record Seat(UUID player, @Nullable Integer game) {}

  public GameStarts(UnaryOperator<UUID> accountOf) {
    this.accountOf = accountOf;
  }

  /** Notes hands that no longer count. All of them come before any that are left. */
  public void withdraw(List<ImportedHand> hands) {
    for (ImportedHand hand : hands) {
      hand.outcomes().stream()
          .filter(each -> each.firstOfGame() && !hand.wholeGame())
          .forEach(each -> lost.add(new Seat(accountOf.apply(each.player()), hand.game())));
    }
  }

  /** Takes the hands that are left, oldest first, and returns them as they now count. */
  public List<ImportedHand> keep(List<ImportedHand> hands) {
    return hands.stream().map(hand -> hand.game() == null ? hand : keep(hand)).toList();
  }

  private ImportedHand keep(ImportedHand hand) {
    List<ImportedHand.Outcome> outcomes = new ArrayList<>();
    for (ImportedHand.Outcome each : hand.outcomes()) {
      Seat seat = new Seat(accountOf.apply(each.player()), hand.game());
      boolean inherits =
          seen.add(seat) && (lost.contains(seat) || lost.contains(new Seat(seat.player(), null)));
      outcomes.add(
          new ImportedHand.Outcome(
              each.player(), each.points(), each.part(), each.firstOfGame() || inherits));
    }
    return new ImportedHand(hand.row(), outcomes, hand.faan(), hand.wholeGame(), hand.game());
  }
}
