package org.faanbook.play.api;

import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ReadTransaction;
import org.faanbook.game.Game;
import org.faanbook.game.PlayedHand;
import org.faanbook.play.Games;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** What a correction would do. */
public record PreviewView(
    @Schema(description = "What each player would gain or lose.") Map<UUID, Points> changes,
    List<ChangedHand> hands,
    @Schema(
            description =
                "Send it with the correction, which is then 409 stale-preview if it would now do something else.")
        String basis,
    @Schema(
            description =
                "Present if the next hand would have another dealer or round, or the game would end or go on.")
        @Nullable ChangedNextHand next) {
  /** The next hand as it is and as it would be. One that is absent means that the game is over. */
  public record ChangedNextHand(
      GameView.@Nullable NextHand before, GameView.@Nullable NextHand after) {
    static @Nullable ChangedNextHand of(Games.Preview preview) {
      boolean same =
          preview.before().next().equals(preview.after().next())
              && dealer(preview.before()).equals(dealer(preview.after()));
      return same
          ? null
          : new ChangedNextHand(
              GameView.NextHand.of(preview.before()), GameView.NextHand.of(preview.after()));
    }

    private static Optional<UUID> dealer(Game game) {
      return game.next().map(deal -> game.chairs().get(deal.dealerChair()));
    }
  }

  /** A hand that would change. An inserted one has no before, and a voided one no after. */
  public record ChangedHand(int number, @Nullable PlayView before, @Nullable PlayView after) {}

  static Response answer(Supplier<Games.Preview> preview) {
    return Response.ok(of(ReadTransaction.read(preview))).build();
  }

  private static PreviewView of(Games.Preview preview) {
    Map<UUID, Points> changes = new LinkedHashMap<>();
    preview
        .after()
        .players()
        .forEach(
            player ->
                changes.put(
                    player,
                    preview.after().total(player).plus(preview.before().total(player).negated())));

    Map<UUID, PlayedHand> gone = new HashMap<>();
    preview.before().hands().forEach(hand -> gone.put(hand.id(), hand));
    List<ChangedHand> hands = new ArrayList<>();
    int number = 0;
    for (PlayedHand after : preview.after().hands()) {
      number++;
      PlayedHand before = gone.remove(after.id());
      if (!after.equals(before)) {
        hands.add(
            new ChangedHand(
                number, before == null ? null : PlayView.of(before), PlayView.of(after)));
      }
    }
    gone.values()
        .forEach(
            voided ->
                hands.add(
                    0,
                    new ChangedHand(
                        preview.before().hands().indexOf(voided) + 1, PlayView.of(voided), null)));
    return new PreviewView(changes, hands, preview.basis(), ChangedNextHand.of(preview));
  }
}
