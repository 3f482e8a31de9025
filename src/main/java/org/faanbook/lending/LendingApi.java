package org.faanbook.lending;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.event.Event;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.journal.Journal;
import org.faanbook.journal.LogHead;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.NotFound;
import org.faanbook.web.Notices;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Starting a loan, and ending one without an archive. Doing either twice changes nothing. */
@Path("/api/v1")
@Tag(name = "Files")
@Produces(MediaType.APPLICATION_JSON)
public class LendingApi {
  private final Writes writes;
  private final Event<Notices.Changed> notices;

  LendingApi(Writes writes, Event<Notices.Changed> notices) {
    this.notices = notices;
    this.writes = writes;
  }

  /** Whether a club is lent, and where its log ends. */
  public record LoanView(
      UUID club, boolean lent, @Nullable Instant lentAt, long events, String head) {}

  @POST
  @Path("/clubs/{id}/lend")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Operation(
      summary = "Lend a club to another installation",
      description =
          "Its writes here are 409 club-lent until its archive comes back. Download the archive after this.")
  @APIResponseSchema(value = LoanView.class, responseCode = "200")
  public Response lendClub(@RestPath UUID id) {
    return change(
        id, since -> requireNonNullElse(since, Instant.now().truncatedTo(ChronoUnit.MILLIS)));
  }

  @POST
  @Path("/clubs/{id}/take-back")
  @Allow(value = Right.OWN, id = ClubRow.class)
  @Operation(
      summary = "End a loan without the borrower's archive",
      description = "After the next write here, the borrower's events can no longer be added.")
  @APIResponseSchema(value = LoanView.class, responseCode = "200")
  public Response takeClubBack(@RestPath UUID id) {
    return change(id, since -> null);
  }

  private Response change(UUID club, UnaryOperator<@Nullable Instant> lentAt) {
    return writes.once(
        "",
        author -> {
          // The lock waits for writes under way, so an archive taken afterwards lacks none.
          LogHead head = Journal.lock(club).orElseThrow(NotFound::error).head();
          head.lentAt = lentAt.apply(head.lentAt);
          notices.fire(new Notices.Changed(club));
          return Writes.Answer.ok(
              new LoanView(club, head.lentAt != null, head.lentAt, head.seq, head.hash));
        });
  }
}
