package org.faanbook.director.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.seating.Plan;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.jspecify.annotations.Nullable;

/** Whole no-repeats plans, without login or storage. */
@Path("/api/v1")
@Tag(name = "Tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class SeatingPlansApi {
  private static final int SECONDS_TO_WAIT = 5;
  private static final int MAX_WAITING = 16;

  /** Anyone may ask, and a plan can take a second, so only one is worked out at a time. */
  private final Semaphore planner = new Semaphore(1, true);

  /** The same seed gives the same plan. */
  public record PlanRequest(Integer players, Integer rounds, @Nullable Long seed) {}

  /** Each round's tables, east to north, with players numbered from 1. */
  public record PlanView(
      List<List<List<Integer>>> rounds,
      @Schema(description = "Every meeting of a pair after its first.") int repeats) {}

  @POST
  @Path("/seating-plans")
  @Allow(Right.ANYONE)
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Plan a tournament in which as few pairs as possible meet twice")
  public PlanView planSeating(PlanRequest request) throws InterruptedException {
    if (Range.check("players", request.players(), 4, Plans.MOST_PLAYERS) % 4 != 0) {
      throw Fault.BAD_VALUE.at("players", "draw.multiple-of-four");
    }
    Range.check("rounds", request.rounds(), 1, Plans.MOST_ROUNDS);
    if (planner.getQueueLength() >= MAX_WAITING
        || !planner.tryAcquire(SECONDS_TO_WAIT, TimeUnit.SECONDS)) {
      throw Fault.UNAVAILABLE.because("draw.planner-busy");
    }
    try {
      Plan plan =
          Plans.noRepeats(
              request.players(), request.rounds(), requireNonNullElse(request.seed(), 1L));
      return new PlanView(
          plan.rounds().stream()
              .map(
                  round ->
                      round.tables().stream()
                          .map(table -> table.seats().stream().map(player -> player + 1).toList())
                          .toList())
              .toList(),
          plan.repeats());
    } finally {
      planner.release();
    }
  }
}
