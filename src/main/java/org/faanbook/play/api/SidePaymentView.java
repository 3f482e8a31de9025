package org.faanbook.play.api;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.game.SidePayment;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.GameRow;
import org.faanbook.projection.LoadedGame;
import org.faanbook.projection.SidePaymentRow;
import org.faanbook.rules.Points;
import org.jspecify.annotations.Nullable;

/** Points that moved at a table outside any hand. Its page is that of its game. */
public record SidePaymentView(
    UUID id,
    String page,
    UUID game,
    String reason,
    @Schema(description = "What each player gained or lost.") Map<UUID, Points> points,
    @Schema(description = "How many of the hands that stand were played before it.") int afterHands,
    Instant recordedAt,
    @Schema(description = "True once it is voided, and otherwise absent.") @Nullable Boolean voided,
    @Nullable String voidReason,
    @Schema(description = "In the answer to a write: the game's version after it.")
        @Nullable Integer version) {
  /** Lists a game's side payments that are not void. */
  static List<SidePaymentView> allOf(LoadedGame loaded) {
    Map<UUID, String> reasons = loaded.sideReasons();
    return loaded.sideLines().stream()
        .filter(line -> line.row().stands())
        .map(
            line ->
                of(line, loaded, requireNonNull(reasons.get(line.payment().reasonText())), null))
        .toList();
  }

  static SidePaymentView of(UUID id, boolean withVersion) {
    SidePaymentRow row = SidePaymentRow.get(id);
    GameRow game = GameRow.get(row.gameId);
    SidePayment payment = row.payment();
    return of(
        new LoadedGame.SideLine(row, payment),
        LoadedGame.of(game),
        KeptText.read(payment.reasonText()),
        withVersion ? game.version : null);
  }

  private static SidePaymentView of(
      LoadedGame.SideLine side, LoadedGame loaded, String reason, @Nullable Integer version) {
    SidePaymentRow row = side.row();
    Map<UUID, Points> points = new LinkedHashMap<>();
    side.payment().players().forEach(player -> points.put(player, side.payment().net(player)));
    return new SidePaymentView(
        row.id,
        PagePath.game(row.gameId),
        row.gameId,
        reason,
        points,
        (int) loaded.lines().stream().filter(line -> line.stands() && !side.precedes(line)).count(),
        row.recordedAt,
        row.stands() ? null : true,
        row.voidedText == null ? null : KeptText.read(row.voidedText),
        version);
  }
}
