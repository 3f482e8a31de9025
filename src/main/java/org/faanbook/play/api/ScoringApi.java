package org.faanbook.play.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.rules.Mark;
import org.faanbook.rules.Points;
import org.faanbook.rules.Preset;
import org.faanbook.rules.RuleOptions;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Condition;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Notation;
import org.jboss.resteasy.reactive.RestQuery;

/** Scoring, without login or storage. */
@Path("/api/v1")
@Tag(name = "Scoring")
public class ScoringApi {
  /** Conditions to offer. */
  public record ConditionList(List<Condition> conditions) {}

  /** Tiles such as 123m55z. */
  public record PlainTiles(String tiles) {}

  /** Every preset. */
  public record PresetList(List<PresetView> presets) {}

  /** A preset with every option spelt out. */
  public record PresetView(
      String id,
      String name,
      @JsonUnwrapped RuleOptions options,
      @Schema(description = "One unit of payment for each faan from 0 to the cap.")
          List<Points> units,
      @Schema(description = "Values that the source text does not state.")
          Map<String, Mark> marks) {}

  @POST
  @Path("/score")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Check, explain and price one win")
  public ScoreRequest.PricedWin score(ScoreRequest request) {
    return request.answer();
  }

  @GET
  @Path("/rules")
  @Allow(Right.ANYONE)
  @Operation(summary = "List the presets, each with its whole table")
  public PresetList presets() {
    return new PresetList(Preset.all().stream().map(ScoringApi::view).toList());
  }

  @POST
  @Path("/score/conditions")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "List the winning conditions that could hold for a win")
  public ConditionList conditions(ScoreRequest request) {
    return new ConditionList(request.possibleConditions());
  }

  @POST
  @Path("/score/question")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(
      summary = "Score a hand given in sets, or say what must be asked first",
      description =
          "It asks for the winning tile or for what was exposed only if the answer changes the faan.")
  public QuestionView scoreOrAsk(ScoreRequest request) {
    return request.question();
  }

  @GET
  @Path("/tiles")
  @Allow(Right.ANYONE)
  @Operation(summary = "Turn tiles written in any notation into plain notation")
  public PlainTiles tiles(@RestQuery @DefaultValue("") String text) {
    return new PlainTiles(Notation.write(Refusal.within("text", () -> Notation.read(text))));
  }

  private static PresetView view(Preset preset) {
    Rules rules = preset.rules();
    return new PresetView(
        preset.id(),
        preset.label().inEnglish(),
        RuleOptions.describing(rules),
        IntStream.rangeClosed(0, rules.cap()).mapToObj(rules.tariff()::unit).toList(),
        preset.marks());
  }
}
