package org.faanbook.director.api;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.PagePath;
import org.faanbook.play.api.ClockView;
import org.faanbook.tournament.Cut;
import org.faanbook.tournament.DrawReview;
import org.faanbook.tournament.Proceedings;
import org.faanbook.tournament.PublishedRound;
import org.faanbook.tournament.Seating;
import org.jspecify.annotations.Nullable;

/** A round as it is seated now. */
public record RoundView(
    UUID id,
    String page,
    int number,
    Seating seating,
    List<RoundGame> games,
    List<UUID> byes,
    @Schema(description = "With a cut: the percentage of their score that its players kept.")
        @Nullable Integer carry,
    DrawReview review,
    ClockView clock) {
  /** One table. Its seats are east, south, west and north at the first hand. */
  public record RoundGame(
      UUID id, String page, int table, List<UUID> seats, int handsPlayed, boolean open) {}

  static RoundView of(Proceedings proceedings, int number) {
    UUID competition = proceedings.tournament().id();
    PublishedRound round = proceedings.tournament().round(number);
    Cut cut = round.cut();
    return new RoundView(
        UUID.nameUUIDFromBytes((competition + "/" + number).getBytes(StandardCharsets.UTF_8)),
        PagePath.competition(competition) + "/seats?round=" + number,
        number,
        round.seating(),
        proceedings.tablesIn(number).stream()
            .map(
                table ->
                    new RoundGame(
                        table.game(),
                        PagePath.game(table.game()),
                        table.number(),
                        table.chairs(),
                        table.hands(),
                        table.open()))
            .toList(),
        proceedings.byesIn(number),
        cut == null ? null : cut.carry(),
        DrawReview.ofRound(number, proceedings),
        ClockView.of(round));
  }
}
