package org.faanbook.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.faanbook.ledger.Transfer;
import org.faanbook.rules.Points;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Points that a director took from a player.
 *
 * @param round the round that it counts in, or 0 if it was given before the first
 * @param tablePoints the table points that were also taken, which nobody receives
 * @param transfers the payments of the points, to the others at the table or to the club's own
 *     account
 * @param cancelledText why it was cancelled, if it was
 */
public record Penalty(
    UUID id,
    UUID player,
    int round,
    Points points,
    Points tablePoints,
    List<Transfer> transfers,
    UUID reasonText,
    @Nullable UUID cancelledText) {
  private static final int MAX_POINTS = 1_000_000_000;

  /** Who gets a penalty's points. */
  public enum PenaltyReceiver implements Coded {
    TABLE,
    NOBODY
  }

  /** The receivers share the points equally; the first of them get any odd hundredths. */
  public static Penalty of(
      UUID id,
      UUID player,
      int round,
      Points points,
      Points tablePoints,
      List<UUID> receivers,
      UUID reasonText) {
    check("points", points);
    check("tablePoints", tablePoints);
    if (points.signum() == 0 && tablePoints.signum() == 0) {
      throw Fault.BAD_VALUE.at("points", "penalty.nothing");
    }
    List<Transfer> transfers = new ArrayList<>();
    for (int index = 0; index < receivers.size(); index++) {
      long share = (points.hundredths() + receivers.size() - 1 - index) / receivers.size();
      if (share > 0) {
        transfers.add(new Transfer(player, receivers.get(index), new Points(share)));
      }
    }
    return new Penalty(
        id, player, round, points, tablePoints, List.copyOf(transfers), reasonText, null);
  }

  public boolean stands() {
    return cancelledText == null;
  }

  Penalty cancelled(UUID why) {
    return new Penalty(id, player, round, points, tablePoints, transfers, reasonText, why);
  }

  private static void check(String field, Points points) {
    if (points.signum() < 0 || points.compareTo(Points.of(MAX_POINTS)) > 0) {
      throw Fault.BAD_VALUE.at(field, "value.range", field, 0, MAX_POINTS);
    }
  }

  Penalty replacing(UnaryOperator<UUID> other) {
    return new Penalty(
        id,
        other.apply(player),
        round,
        points,
        tablePoints,
        transfers.stream()
            .map(
                each ->
                    new Transfer(other.apply(each.from()), other.apply(each.to()), each.points()))
            .toList(),
        reasonText,
        cancelledText);
  }
}
