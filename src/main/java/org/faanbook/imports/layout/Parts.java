package org.faanbook.imports.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.faanbook.competition.Part;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/** Says who won a hand and who dealt in: as the sheet names them, or else as the amounts show. */
final class Parts {
  private static final int LOSERS = 3;

  private Parts() {}

  /** Either cell is null where the sheet does not say. A blank discarder means a self-draw. */
  static SheetHand assign(
      SheetHand hand, @Nullable String winnerCell, @Nullable String discarderCell) {
    List<SheetHand.Share> shares = hand.shares();
    List<SheetHand.Share> winners = hand.wholeGame() ? List.of() : winners(shares, winnerCell);
    List<SheetHand.Share> losers =
        shares.stream()
            .filter(share -> share.points().signum() < 0)
            .sorted(Comparator.comparing(SheetHand.Share::points))
            .toList();

    boolean saidSelfDrawn =
        discarderCell != null
            && (discarderCell.isEmpty() || Vocabulary.says(discarderCell, "no-discard"));
    Optional<SheetHand.Share> discarder =
        named(shares, discarderCell)
            .or(() -> saidSelfDrawn ? Optional.empty() : biggest(losers))
            .filter(loser -> !winners.isEmpty());
    Part win =
        discarder.isEmpty() && winners.size() == 1 && (saidSelfDrawn || losers.size() == LOSERS)
            ? Part.SELF_DREW
            : Part.WON;
    List<SheetHand.Share> assigned =
        shares.stream()
            .map(
                share ->
                    new SheetHand.Share(
                        share.name(),
                        share.points(),
                        winners.contains(share)
                            ? win
                            : discarder.filter(share::equals).isPresent()
                                ? Part.DEALT_IN
                                : Part.SAT))
            .toList();
    boolean named =
        !winners.isEmpty()
            && named(shares, winnerCell).isPresent()
            && (saidSelfDrawn || named(shares, discarderCell).isPresent());
    return new SheetHand(
        hand.row(), hand.sitting(), assigned, hand.club(), hand.faan(), hand.wholeGame(), named);
  }

  /** The first of the losers, unless the second lost as much. */
  private static Optional<SheetHand.Share> biggest(List<SheetHand.Share> losers) {
    return losers.stream()
        .findFirst()
        .filter(first -> losers.size() == 1 || !first.points().equals(losers.get(1).points()));
  }

  private static Optional<SheetHand.Share> named(
      List<SheetHand.Share> shares, @Nullable String cell) {
    return shares.stream()
        .filter(
            share ->
                cell != null && TypedText.nameKey(share.name()).equals(TypedText.nameKey(cell)))
        .max(Comparator.comparing(share -> share.name().equals(cell)));
  }

  private static List<SheetHand.Share> winners(
      List<SheetHand.Share> shares, @Nullable String winnerCell) {
    List<SheetHand.Share> gainers =
        shares.stream().filter(share -> share.points().signum() > 0).toList();
    return named(shares, winnerCell)
        .map(List::of)
        // Three who gain were paid for a false win, unless the sheet names winners.
        .orElse(
            gainers.size() >= LOSERS && (winnerCell == null || winnerCell.isEmpty())
                ? List.of()
                : gainers);
  }
}
