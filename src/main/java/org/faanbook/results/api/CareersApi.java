package org.faanbook.results.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.MetricLabel;
import org.faanbook.app.ReadTransaction;
import org.faanbook.competition.Form;
import org.faanbook.projection.PlayerRow;
import org.faanbook.results.Career;
import org.faanbook.results.PatternCounts;
import org.faanbook.results.rows.ImportedSeats;
import org.faanbook.rules.Points;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A player's record in their club. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class CareersApi {
  /** A player's record: totals, latest results, best hands, and head to head. */
  public record CareerView(
      @JsonUnwrapped Form form,
      List<ResultView> results,
      List<BestHandView> bestHands,
      List<RivalView> headToHead) {}

  /** How one competition went. */
  public record ResultView(
      UUID competition, String name, LocalDate date, long rank, Points points) {}

  /**
   * One of their biggest wins. An imported one also has its night and its row in the sheet, and is
   * read through that night's imported hands.
   */
  public record BestHandView(
      UUID hand, long faan, Points points, @Nullable UUID competition, @Nullable Integer row) {
    static BestHandView of(Career.Best best) {
      ImportedSeats.ImportedWin win = best.imported();
      return win == null
          ? new BestHandView(best.hand(), best.faan(), best.points(), null, null)
          : new BestHandView(best.hand(), best.faan(), best.points(), win.competition(), win.row());
    }
  }

  /** Over the hands that both played: the player's own points, and who won off whom. */
  public record RivalView(UUID opponent, long hands, Points points, long wonOff, long dealtInto) {}

  @GET
  @Path("/players/{id}/record")
  @Allow(value = Right.READ, id = PlayerRow.class)
  @Tag(name = "Players")
  @MetricLabel("PlayersApi.career")
  @Operation(summary = "Read a player's record")
  public CareerView career(@RestPath UUID id) {
    Career career = ReadTransaction.read(() -> Career.of(PlayerRow.accountOf(id)));
    return new CareerView(
        career.form(),
        career.results().stream()
            .map(
                each ->
                    new ResultView(
                        each.competition(),
                        each.name(),
                        each.date(),
                        each.rank(),
                        Points.of(each.points())))
            .toList(),
        career.bestHands().stream().map(BestHandView::of).toList(),
        career.rivalries().stream()
            .map(
                each ->
                    new RivalView(
                        each.opponent(),
                        each.hands(),
                        Points.of(each.points()),
                        each.wonOff(),
                        each.dealtInto()))
            .toList());
  }

  /** How often each pattern counted. */
  public record PatternCountsView(
      @Schema(
              description =
                  "The wins counted: of the latest 200, those with tiles or called patterns.")
          int wins,
      List<PatternCountView> patterns) {}

  /** In how many wins a pattern, or a house pattern, counted. */
  public record PatternCountView(String id, String name, int wins) {}

  @GET
  @Path("/players/{id}/patterns")
  @Allow(value = Right.READ, id = PlayerRow.class)
  @Tag(name = "Players")
  @Operation(summary = "Count the patterns of a player's latest wins")
  public PatternCountsView patternCounts(@RestPath UUID id) {
    PatternCounts counts = ReadTransaction.read(() -> PatternCounts.of(PlayerRow.accountOf(id)));
    return new PatternCountsView(
        counts.wins(),
        counts.patterns().stream()
            .map(each -> new PatternCountView(each.id(), each.label().inEnglish(), each.wins()))
            .toList());
  }
}
