package org.faanbook.admin;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.QueryValues;
import org.faanbook.app.ReadTransaction;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LogHead;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The log itself: reading it, rebuilding from it and verifying it. */
@Path("/api/v1")
@Tag(name = "Log")
@Produces(MediaType.APPLICATION_JSON)
public class LogApi {
  private static final int EVENTS_PER_PAGE = 200;
  private static final String ONE_CLUB = "A club's id, for that club alone.";

  private final Rebuilder rebuilder;

  private final Writes writes;

  LogApi(Rebuilder rebuilder, Writes writes) {
    this.rebuilder = rebuilder;

    this.writes = writes;
  }

  /** A page of a club's log. */
  public record EventList(
      List<EventView> events,
      @JsonInclude @Schema(description = "Pass as after. Null when this page is empty.")
          @Nullable String next) {}

  /** An event as it is stored. */
  public record EventView(
      long seq,
      String type,
      int version,
      @Nullable UUID game,
      Instant recordedAt,
      String recordedBy,
      String hash,
      @JsonRawValue @Schema(type = SchemaType.OBJECT, implementation = Object.class) String data,
      @Schema(description = "The names and reasons that data refers to by id.")
          Map<UUID, String> texts) {}

  /** How many events were read. */
  public record Rebuilt(long events) {}

  /**
   * The answer to verify. If it is not ok, the first finding's fields are repeated at the top
   * level.
   */
  public record Verdict(
      boolean ok,
      @Schema(description = "How many events the unbroken logs hold.") long events,
      @JsonUnwrapped @Nullable FindingView first,
      List<FindingView> findings,
      @Schema(
              description =
                  "Hands that would be priced differently today. Their stored price stands.")
          List<FindingView> repriced) {}

  /** An altered or missing event, or a projection that differs from the log. */
  public record FindingView(
      UUID club, @Nullable Long event, @Nullable String projection, String detail) {
    static List<FindingView> of(List<Audit.Finding> findings) {
      return findings.stream()
          .map(
              each ->
                  new FindingView(
                      each.club(), each.event(), each.projection(), each.detail().inEnglish()))
          .toList();
    }
  }

  @GET
  @Path("/clubs/{id}/events")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Operation(summary = "Read a club's events, oldest first, 200 at a time")
  public EventList events(@RestPath UUID id, @RestQuery @Nullable String after) {
    if (after != null && !after.matches("[0-9]{1,18}")) {
      throw Fault.BAD_FIELD.at("after", "request.bad-cursor");
    }
    long seq = after == null ? 0 : Long.parseLong(after);
    return ReadTransaction.read(
        () -> {
          List<LoggedEvent> page = LoggedEvent.after(id, seq, EVENTS_PER_PAGE);
          if (page.isEmpty()) {
            return new EventList(List.of(), null);
          }
          long last = page.get(page.size() - 1).seq;
          List<KeptText> texts = KeptText.between(id, seq + 1, last);
          return new EventList(
              page.stream().map(each -> view(each, texts)).toList(), Long.toString(last));
        });
  }

  @POST
  @Path("/admin/rebuild")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Rebuild every projection from the events")
  @APIResponseSchema(value = Rebuilt.class, responseCode = "200")
  public Response rebuild(
      @Parameter(description = ONE_CLUB) @RestQuery @DefaultValue("") String club) {
    return writes.onceOutsideTransaction(
        club, () -> Writes.Answer.ok(new Rebuilt(rebuilder.rebuild(chosen(club)))));
  }

  @GET
  @Path("/admin/verify")
  @Allow(Right.ADMINISTER)
  @Operation(summary = "Check every hash chain, and every projection against its log")
  public Verdict verify(
      @Parameter(description = ONE_CLUB) @RestQuery @DefaultValue("") String club) {
    Audit audit = rebuilder.verify(chosen(club));
    List<FindingView> findings = FindingView.of(audit.findings());
    return new Verdict(
        findings.isEmpty(),
        audit.events(),
        findings.isEmpty() ? null : findings.get(0),
        findings,
        FindingView.of(audit.repriced()));
  }

  private List<UUID> chosen(String club) {
    Optional<UUID> id = QueryValues.id("club", club);
    if (id.isEmpty()) {
      return rebuilder.clubs();
    }
    // Either row will do, so that a club that has lost the other can still be checked.
    if (ReadTransaction.read(
        () -> LogHead.findById(id.get()) == null && ClubRow.findById(id.get()) == null)) {
      throw NotFound.error();
    }
    return List.of(id.get());
  }

  private static EventView view(LoggedEvent event, List<KeptText> texts) {
    return new EventView(
        event.seq,
        event.type,
        event.version,
        event.gameId,
        event.recordedAt,
        event.recordedBy,
        event.hash,
        event.body,
        texts.stream()
            .filter(kept -> kept.seq == event.seq)
            .collect(Collectors.toMap(kept -> kept.id, kept -> kept.text)));
  }
}
