package org.faanbook.disputes;

import java.util.List;
import java.util.UUID;
import org.faanbook.projection.HandRow;
import org.faanbook.projection.PlayerRow;

/** A dispute as an organiser, or the member who opened it, sees it. */
public record DisputeModel(
    DisputesApi.DisputeView of, String player, QuestionedHandModel hand, boolean open) {
  private static final int MAX_OWN = 10;

  /** A member's latest disputes, newest first. */
  public static List<DisputeModel> ofPlayer(UUID player) {
    return DisputeRow.ofPlayer(player).range(0, MAX_OWN - 1).list().stream()
        .map(row -> from(row, false))
        .toList();
  }

  static DisputeModel from(DisputeRow row, boolean organiser) {
    return new DisputeModel(
        DisputesApi.DisputeView.of(row),
        PlayerRow.get(row.playerId).label(),
        QuestionedHandModel.of(HandRow.get(row.handId), organiser),
        row.open());
  }
}
