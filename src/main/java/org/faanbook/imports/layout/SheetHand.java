package org.faanbook.imports.layout;

import java.time.LocalDate;
import java.util.List;
import org.faanbook.competition.Part;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/**
 * A hand as a sheet has it, or a table's totals.
 *
 * @param row where it is in the sheet
 * @param club what the sheet says went to the club's own account
 * @param named whether the sheet itself says who won and who discarded, or that nobody did
 */
public record SheetHand(
    int row,
    Sitting sitting,
    List<Share> shares,
    Points club,
    @Nullable Integer faan,
    boolean wholeGame,
    boolean named) {
  /**
   * Which game a row belongs to. The competition and the game are as the sheet labels them, or
   * empty.
   */
  public record Sitting(LocalDate date, String competition, String game) {}

  /** One player's part in it. */
  public record Share(String name, Points points, Part part) {}

  public Points imbalance() {
    return shares.stream().map(Share::points).reduce(club, Points::plus);
  }

  SheetHand with(List<Share> others) {
    return new SheetHand(row, sitting, others, club, faan, wholeGame, named);
  }
}
