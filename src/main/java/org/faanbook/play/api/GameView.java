package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.game.Game;
import org.faanbook.game.Paper;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.rules.Points;
import org.faanbook.tile.Wind;
import org.jspecify.annotations.Nullable;

/** A game with the hands that stand. */
public record GameView(
    UUID id,
    String page,
    UUID competition,
    int number,
    @Nullable Integer round,
    @Nullable Integer table,
    @Schema(
            description =
                "Who sits in the chairs that were east, south, west and north at the first hand. A table of three has no north.")
        List<UUID> seats,
    @Schema(description = "Rises by one with each of the game's events.") int version,
    Map<UUID, Points> totals,
    List<HandView> hands,
    @Schema(description = "The totals that were entered from paper, in the order of seats.")
        @Nullable List<Points> paperTotals,
    @JsonInclude @Schema(description = "Null once the game is over, and while it is void.")
        @Nullable NextHand next,
    @Schema(description = "True while it or its competition is void, and otherwise absent.")
        @Nullable Boolean voided,
    @Nullable String voidReason,
    @Schema(description = "True for a game that ends only when told to, and otherwise absent.")
        @Nullable Boolean dropIn,
    @Schema(description = "Those that stand, oldest first. Absent if there are none.")
        @Nullable List<SidePaymentView> sidePayments) {

  /** The hand to be played next. */
  public record NextHand(int number, Wind roundWind, UUID dealer) {
    static @Nullable NextHand of(Game game) {
      return game.next()
          .map(
              deal ->
                  new NextHand(
                      game.nextNumber(), deal.roundWind(), game.chairs().get(deal.dealerChair())))
          .orElse(null);
    }
  }

  public static GameView of(GameRow row) {
    LoadedGame loaded = LoadedGame.of(row);
    Game game = loaded.game();
    Map<UUID, Points> totals = new LinkedHashMap<>();
    game.players().forEach(player -> totals.put(player, game.total(player)));
    return new GameView(
        row.id,
        PagePath.game(row.id),
        row.competitionId,
        row.number,
        row.round,
        row.tableNumber,
        game.chairs(),
        game.version(),
        totals,
        loaded.lines().stream()
            .filter(LoadedGame.Line::stands)
            .map(line -> HandView.of(line.row(), line.hand(), null))
            .toList(),
        Optional.ofNullable(game.paper()).map(Paper::totals).orElse(null),
        row.voided() ? null : NextHand.of(game),
        row.voided() ? true : null,
        row.voidReason().orElse(null),
        row.dropIn ? true : null,
        row.sidePayments == 0 ? null : SidePaymentView.allOf(loaded));
  }
}
