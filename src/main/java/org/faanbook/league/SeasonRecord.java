package org.faanbook.league;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** One player's best hands and head-to-head record, over the competitions that a season counts. */
public record SeasonRecord(List<BestWin> bestHands, List<Opponent> opponents) {
  private static final int BEST_HANDS = 5;
  private static final int MAX_OPPONENTS = 30;

  /** The hand is null if the win was imported. */
  public record BestWin(UUID competition, @Nullable UUID hand, int faan, Points points) {}

  /** The figures are the player's own, over the hands that both played. */
  public record Opponent(UUID player, int hands, Points points, int wonOff, int dealtInto) {
    Opponent plus(Opponent more) {
      return new Opponent(
          player,
          hands + more.hands,
          points.plus(more.points),
          wonOff + more.wonOff,
          dealtInto + more.dealtInto);
    }
  }

  public static SeasonRecord of(League league, UUID player) {
    List<BestWin> wins = new ArrayList<>();
    Map<UUID, Opponent> opponents = new HashMap<>();
    List<CompetitionRow> played =
        league.table().outings().getOrDefault(player, List.of()).stream()
            .map(outing -> CompetitionRow.get(outing.competition()))
            .toList();
    CountedHands.forEach(
        played,
        hand ->
            hand.shares().stream()
                .filter(share -> hand.handsInTotals() == 0 && share.player().equals(player))
                .forEach(
                    own -> {
                      if (own.won() && (own.faan() > 0 || hand.id() != null)) {
                        wins.add(
                            new BestWin(hand.competition(), hand.id(), own.faan(), own.points()));
                      }
                      for (CountedHands.Share other : hand.shares()) {
                        opponents.merge(
                            other.player(),
                            new Opponent(
                                other.player(),
                                1,
                                own.points(),
                                own.won() && other.dealtIn() ? 1 : 0,
                                own.dealtIn() && other.won() ? 1 : 0),
                            Opponent::plus);
                      }
                    }));
    opponents.remove(player);
    return new SeasonRecord(
        wins.stream()
            .sorted(Comparator.comparing(BestWin::faan).thenComparing(BestWin::points).reversed())
            .limit(BEST_HANDS)
            .toList(),
        opponents.values().stream()
            .sorted(
                Comparator.comparing(Opponent::hands).reversed().thenComparing(Opponent::player))
            .limit(MAX_OPPONENTS)
            .toList());
  }
}
